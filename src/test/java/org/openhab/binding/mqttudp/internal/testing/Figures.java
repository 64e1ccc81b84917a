/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

import org.openhab.binding.mqttudp.internal.bus.Decimals;

/** The benchmarks' results, in {@code target/bench/results.tsv}. A ratio above 1 is better for us. */
public final class Figures {
    private static final String HEADER = "name\tours\tpeer\tunit\tratio";

    private Figures() {}

    public static Path directory() {
        try {
            return Files.createDirectories(
                    Path.of(System.getProperty("addon.jar")).resolveSibling("bench"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of which less is better. */
    public static void cost(String name, double ours, double peer, String unit) {
        put(name, number(ours), number(peer), unit, number(peer / ours));
    }

    /** Of which more is better. */
    public static void rate(String name, double ours, double peer, String unit) {
        put(name, number(ours), number(peer), unit, number(ours / peer));
    }

    /** The costs of a job and of one ten times as large. Growth in step with the job gives a ratio of 1. */
    public static void tenfold(String name, double large, double small, String unit) {
        put(name + "-tenfold", number(large), number(small), unit, number(10 * small / large));
    }

    public static void alone(String name, double ours, String unit) {
        put(name, number(ours), "", unit, "");
    }

    public static double median(DoubleStream samples) {
        double[] sorted = samples.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** Replaces the row of that name, so that one benchmark can be run again by itself. */
    private static void put(String... columns) {
        String row = String.join("\t", columns);
        System.out.println(row);
        Path file = directory().resolve("results.tsv");
        try {
            List<String> rows = new ArrayList<>(Files.exists(file) ? Files.readAllLines(file) : List.of(HEADER));
            rows.removeIf(old -> old.startsWith(columns[0] + "\t"));
            rows.add(row);
            Files.write(file, rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String number(double value) {
        return Double.isFinite(value) ? Decimals.format(new BigDecimal(value, new MathContext(3))) : "";
    }
}

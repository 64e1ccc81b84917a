/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openhab.binding.mqttudp.internal.distribution.probe.Probe;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.testing.Figures;

/** The binding in real openHAB, beside the core's own floor and its MQTT client. Times are recorded, not judged. */
@EnabledIfSystemProperty(named = "bench", matches = "true", disabledReason = "A benchmark: add -Pbench")
class BenchmarkIT {
    private static final int SAMPLES = 2_000;
    private static final int ROUNDS = Integer.getInteger("bench.rounds", 2);

    private static OpenHab openHab;
    private static String prefix;

    @BeforeAll
    static void installProbe() {
        openHab = SharedOpenHab.get().openHab;
        prefix = "openhab" + openHab.majorVersion() + "-";
        openHab.console("feature:install openhab-transport-mqtt");
        openHab.write("addons/probe.jar", TestServices.bundle(Probe.class, Packet.class));
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> ask("ready").isEmpty());
        SharedOpenHab.get().awaitBinding();
    }

    @Test
    void latency() throws IOException {
        Map<String, Double> micros;
        try (Mosquitto broker = new Mosquitto(Figures.directory())) {
            micros = ask("latency " + broker.port + " " + SAMPLES);
        }
        for (String way : List.of("in", "out")) {
            double ours = micros.get(way + "_ours");
            for (String peer : List.of("floor", "socket", "broker")) {
                String name = prefix + way + "-vs-" + peer;
                Figures.cost(name, ours, micros.get(way + "_" + peer), "µs");
                Figures.cost(name + "-p99", micros.get(way + "_ours_p99"), micros.get(way + "_" + peer + "_p99"), "µs");
            }
            double floor = micros.get(way + "_floor");
            Figures.cost(prefix + way + "-added-vs-broker", ours - floor, micros.get(way + "_broker") - floor, "µs");
        }
        for (String feature : List.of("signed", "transformed")) {
            Figures.cost(
                    prefix + "in-" + feature + "-vs-floor", micros.get("in_" + feature), micros.get("in_floor"), "µs");
        }
    }

    @Test
    void manyThings() throws IOException {
        crowd("mqttudp", 300);
        crowd("floor", 300);
        for (int things : List.of(100, 1_000)) {
            List<Map<String, Double>> ours = new ArrayList<>();
            List<Map<String, Double>> floor = new ArrayList<>();
            for (int i = 0; i < ROUNDS; i++) {
                ours.add(crowd("mqttudp", things));
                floor.add(crowd("floor", things));
            }
            String name = prefix + things + "-things-";
            Figures.cost(name + "online-vs-floor", median(ours, "online"), median(floor, "online"), "ms");
            Figures.cost(name + "values-vs-floor", median(ours, "values"), median(floor, "values"), "ms");
        }
    }

    /** Our heap is what stopping the binding frees. Two crowds cannot be compared: the core keeps some of each. */
    @Test
    void atRest() throws IOException {
        ask("crowd mqttudp 1000");
        Figures.alone(prefix + "idle-cpu", ask("idle").get("cpu"), "%");
        double running = liveHeap("running");
        ask("stop");
        Figures.alone(prefix + "heap", (running - liveHeap("stopped")) / 10_000, "bytes/channel");
        ask("clear");
        ask("start");
        SharedOpenHab.get().awaitBinding();
    }

    private static Map<String, Double> crowd(String binding, int things) throws IOException {
        Map<String, Double> figures = ask("crowd " + binding + " " + things);
        ask("clear");
        return figures;
    }

    private static double liveHeap(String name) throws IOException {
        // The core keeps a timer for each event for five seconds.
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(7));
        String histogram = openHab.diagnose("GC.class_histogram").strip();
        Files.writeString(Figures.directory().resolve(prefix + "heap-" + name + ".txt"), histogram);
        return Double.parseDouble(histogram.substring(histogram.lastIndexOf(' ')));
    }

    private static double median(List<Map<String, Double>> rounds, String figure) {
        return Figures.median(rounds.stream().mapToDouble(round -> round.get(figure)));
    }

    private static Map<String, Double> ask(String order) throws IOException {
        try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), Probe.PORT)) {
            probe.setSoTimeout((int) TimeUnit.MINUTES.toMillis(10));
            probe.getOutputStream().write((order + "\n").getBytes(UTF_8));
            String answer = new String(probe.getInputStream().readAllBytes(), UTF_8);
            assertThat(answer).doesNotContain("\tat ");
            return answer.lines()
                    .map(line -> line.split("="))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> Double.valueOf(pair[1])));
        }
    }
}

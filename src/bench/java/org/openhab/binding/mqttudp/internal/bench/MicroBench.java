/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.Figures;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the JMH benchmarks, whose full output goes beside the results. */
class MicroBench {
    @Test
    void codec() throws RunnerException {
        for (RunResult result : new Runner(options(Codecs.class).build()).run()) {
            String name = "codec-" + method(result).replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
            Figures.alone(name, nanos(result), "ns");
            Figures.alone(name + "-allocation", bytes(result), "bytes");
        }
    }

    @Test
    void routing() throws RunnerException {
        Collection<RunResult> results =
                new Runner(options(Routing.class).warmupIterations(6).forks(2).build()).run();
        for (String traffic : List.of("spread", "hot", "map")) {
            List<RunResult> sizes = select(results, result -> method(result).equals(traffic));
            String name = "spread".equals(traffic) ? "routing" : "routing-" + traffic;
            Figures.cost(name + "-10000-vs-10", nanos(sizes.get(1)), nanos(sizes.get(0)), "ns");
            Figures.cost(name + "-allocation-10000-vs-10", bytes(sizes.get(1)), bytes(sizes.get(0)), "bytes");
        }
    }

    @Test
    void features() throws RunnerException {
        Collection<RunResult> results = new Runner(options(Features.class).build()).run();
        for (Feature feature : Feature.values()) {
            List<RunResult> sizes = select(
                    results, result -> result.getParams().getParam("feature").equals(feature.name()));
            String name = "feature-" + feature.name().toLowerCase(Locale.ROOT);
            Figures.cost(name + "-1000-vs-100", nanos(sizes.get(1)), nanos(sizes.get(0)), "ns");
            Figures.cost(name + "-allocation-1000-vs-100", bytes(sizes.get(1)), bytes(sizes.get(0)), "bytes");
        }
    }

    private static ChainedOptionsBuilder options(Class<?> benchmark) {
        return new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(600))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(160))
                .forks(1)
                .jvmArgs("-Xms256m", "-Xmx256m")
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .output(Figures.directory()
                        .resolve("jmh-" + benchmark.getSimpleName() + ".txt")
                        .toString());
    }

    /** The small size comes first. */
    private static List<RunResult> select(Collection<RunResult> results, Predicate<RunResult> wanted) {
        return results.stream()
                .filter(wanted)
                .sorted(RunResult.DEFAULT_SORT_COMPARATOR)
                .toList();
    }

    private static String method(RunResult result) {
        return result.getPrimaryResult().getLabel();
    }

    private static double nanos(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    private static double bytes(RunResult result) {
        return result.getSecondaryResults()
                .get("gc.alloc.rate.norm")
                .getStatistics()
                .getPercentile(50);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.gateway.testing.Programs;
import org.openhab.binding.mqttudp.internal.testing.Figures;

/** A {@link Worker} in a JVM of its own. */
final class WorkerProcess implements AutoCloseable {
    static final String REFERENCE_JAR = System.getProperty("bench.reference", "");

    private final Process process;

    WorkerProcess(Contender contender, Worker.Role role, int port) throws IOException {
        String classPath = System.getProperty("java.class.path")
                + (contender == Contender.REFERENCE ? File.pathSeparator + REFERENCE_JAR : "");
        process = Jvm.command(
                        "-Xms256m",
                        "-Xmx256m",
                        "-cp",
                        classPath,
                        Worker.class.getName(),
                        contender.name(),
                        role.name(),
                        "" + port)
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        Figures.directory().resolve("workers.log").toFile()))
                .start();
        answer();
    }

    /** Holds all its threads on one core. */
    void pin(int core) {
        Programs.run(Figures.directory(), "taskset --all-tasks --pid --cpu-list " + core + " " + process.pid());
    }

    long[] ask(int millis, int perMillisecond) throws IOException {
        process.outputWriter().append(millis + " " + perMillisecond + "\n").flush();
        return answer();
    }

    private long[] answer() throws IOException {
        String line = process.inputReader().readLine();
        assertThat(line).as("a worker's answer; see workers.log").isNotNull();
        return Stream.of(line.split(" ")).mapToLong(Long::parseLong).toArray();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

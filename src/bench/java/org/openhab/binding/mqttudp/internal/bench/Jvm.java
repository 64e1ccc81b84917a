/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Other Java processes, from the JDK that runs the benchmarks. */
final class Jvm {
    private Jvm() {}

    static ProcessBuilder command(String... arguments) {
        return tool("java", arguments);
    }

    static double cpuMillis(Process process) {
        return process.info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** What is left after a full collection. */
    static double liveMegabytes(Process process) throws IOException {
        Process jcmd = tool("jcmd", "" + process.pid(), "GC.class_histogram").start();
        String[] words =
                new String(jcmd.getInputStream().readAllBytes(), UTF_8).strip().split("\\s+");
        return Long.parseLong(words[words.length - 1]) / 1e6;
    }

    private static ProcessBuilder tool(String name, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", name).toString());
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeAll(List.of("MQTTUDP_KEY", "JAVA_TOOL_OPTIONS"));
        return command;
    }
}

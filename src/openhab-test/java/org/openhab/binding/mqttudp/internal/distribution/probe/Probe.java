/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.stream.Stream;

import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Measures inside openHAB. It answers a line of words on a loopback port with lines of {@code name=number}. */
public final class Probe implements BundleActivator {
    public static final int PORT = 8099;

    private ServerSocket server;
    private Crowd crowd;

    @Override
    public void start(BundleContext context) throws IOException {
        server = new ServerSocket(PORT, 1, InetAddress.getLoopbackAddress());
        Thread thread = new Thread(() -> serve(context), "probe");
        thread.setDaemon(true);
        thread.start();
    }

    private void serve(BundleContext context) {
        while (!server.isClosed()) {
            try (Socket client = server.accept();
                    PrintWriter answer = new PrintWriter(client.getOutputStream(), false, UTF_8)) {
                try {
                    String order = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).readLine();
                    run(context, order.split(" ")).forEach((name, value) -> answer.println(name + "=" + value));
                } catch (Exception | LinkageError e) {
                    e.printStackTrace(answer);
                }
            } catch (IOException e) {
                // The bundle is stopping, or the test has gone.
            }
        }
    }

    private Map<String, Double> run(BundleContext context, String[] words) throws Exception {
        return switch (words[0]) {
            case "latency" -> {
                try (Latencies latencies = new Latencies(context, Integer.parseInt(words[1]))) {
                    yield latencies.measure(Integer.parseInt(words[2]));
                }
            }
            case "crowd" -> {
                crowd = new Crowd(context, words[1], Integer.parseInt(words[2]));
                yield Map.of("online", crowd.start(), "values", crowd.setEveryChannel());
            }
            case "idle" -> Map.of("cpu", crowd.idleCpuPercent());
            case "stop" -> {
                binding(context).stop();
                Home.awaitRest();
                yield Map.of();
            }
            case "start" -> {
                binding(context).start();
                yield Map.of();
            }
            case "clear" -> {
                crowd.close();
                crowd = null;
                yield Map.of();
            }
            default -> Map.of();
        };
    }

    private static Bundle binding(BundleContext context) {
        return Stream.of(context.getBundles())
                .filter(bundle -> "org.openhab.binding.mqttudp".equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void stop(BundleContext context) throws IOException {
        server.close();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.Namespace;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

/**
 * A bus in a process of its own, inside a network namespace. It takes orders on standard input, tells what happens on
 * standard output, and ends when its input does.
 */
final class RemoteBus implements AutoCloseable {
    private final Process process;
    private final PrintWriter orders;
    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

    RemoteBus(Namespace host) throws IOException {
        process = host.command(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RemoteBus.class.getName())
                .redirectErrorStream(true)
                .start();
        orders = new PrintWriter(process.outputWriter(), true);
        SystemScheduler.daemonThreads("test-remote")
                .newThread(() -> process.inputReader().lines().forEach(events::add))
                .start();
    }

    /** Starts the bus, or restarts it with other settings. */
    void start(String... settings) {
        orders.println("start " + String.join(" ", settings));
    }

    void publish(String topic, String payload, int qos) {
        orders.println("publish " + topic + " " + payload + " " + qos);
    }

    String nextEvent() throws InterruptedException {
        String event = events.poll(60, TimeUnit.SECONDS);
        assertThat(event).as("the next event").isNotNull();
        return event;
    }

    /** The next event that starts like this; those before it are discarded. */
    String next(String start) throws InterruptedException {
        List<String> skipped = new ArrayList<>();
        for (String event; (event = events.poll(30, TimeUnit.SECONDS)) != null; skipped.add(event)) {
            if (event.startsWith(start)) {
                return event;
            }
        }
        throw new AssertionError("No '" + start + "' after " + skipped);
    }

    @Override
    public void close() {
        orders.close();
        process.onExit().orTimeout(30, TimeUnit.SECONDS).join();
    }

    public static void main(String[] unused) throws IOException {
        ThreadFactory threads = SystemScheduler.daemonThreads("bus");
        Bus bus = new Bus(new HurriedScheduler(new SystemScheduler(threads)), new Ledger.Log() {
            @Override
            public void warn(String message) {
                System.out.println("warning " + message);
            }

            @Override
            public void bug(String message, RuntimeException cause) {
                throw cause;
            }
        });
        Subscriber printer =
                message -> System.out.println("heard " + message.topic() + "=" + new String(message.payload(), UTF_8)
                        + " from " + message.sender().getHostString());
        bus.subscribe(new TopicFilter("#"), printer);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ");
            if (words[0].equals("start")) {
                BusSettings settings = Settings.bus(Arrays.copyOfRange(words, 1, words.length));
                bus.start(settings, new UdpTransport(settings.network(), threads), RemoteBus::print);
            } else {
                try {
                    bus.publish(Publication.of(words[1], words[2])
                            .withQos(Integer.parseInt(words[3]))
                            .by(printer)
                            .then(outcome ->
                                    System.out.println("outcome " + words[1] + " " + words[2] + " " + outcome)));
                } catch (RefusedException e) {
                    System.out.println("refused " + e.getMessage());
                }
            }
        }
    }

    private static void print(LinkState state) {
        if (state instanceof LinkState.Up up) {
            System.out.println("up "
                    + up.destinations().stream()
                            .map(InetSocketAddress::getHostString)
                            .toList());
        } else {
            System.out.println("down " + ((LinkState.Down) state).cause());
        }
    }
}

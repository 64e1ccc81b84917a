/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.testing.Loopback;

/** A bus with a wall switch, and a real broker with a phone. Gateways reach the broker through a proxy. */
public final class Scene implements AutoCloseable {
    /** A broker and the version of MQTT to speak to it. */
    public enum Kind {
        HIVEMQ_5,
        HIVEMQ_3,
        MOSQUITTO_5,
        MOSQUITTO_3
    }

    private static final AtomicInteger SCENES = new AtomicInteger();

    public final int busPort = Loopback.freePort();
    public final String prefix = "scene" + SCENES.incrementAndGet() + "/";
    public final int brokerPort;
    public final TcpProxy network;
    public final Phone phone;
    public final WallSwitch wall;

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final String version;

    public Scene(Kind kind, Path directory) {
        version = kind.name().endsWith("5") ? "5" : "3.1.1";
        brokerPort = kind.name().startsWith("HIVEMQ") ? EmbeddedBroker.port() : own(new Mosquitto(directory)).port;
        network = own(new TcpProxy(brokerPort));
        phone = newPhone();
        wall = own(new WallSwitch(busPort));
    }

    public <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    public Phone newPhone() {
        return own(new Phone(brokerPort, prefix));
    }

    public Host newHost() {
        return own(new Host(busPort, "sendRate=0"));
    }

    /** A route with this scene's prefix at the broker; it must name its QoS. */
    public String route(String route) {
        return route + " \"\" " + prefix;
    }

    /** For {@code home/#} both ways, unless the overrides say otherwise. */
    public String[] settings(String... overrides) {
        return Stream.concat(
                        Stream.of(
                                "brokers=" + network.url(),
                                "mqttVersion=" + version,
                                "routes=" + route("home/# both 0")),
                        Stream.of(overrides))
                .toArray(String[]::new);
    }

    public Host startGateway(String... overrides) {
        return newHost().start(settings(overrides)).awaitActive();
    }

    public void settle() {
        wall.settleWith(phone);
    }

    @Override
    public void close() throws Exception {
        for (AutoCloseable part : parts) {
            part.close();
        }
    }
}

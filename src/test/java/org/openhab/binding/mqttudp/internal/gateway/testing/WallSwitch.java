/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

/** A device on the bus, which notes the values that it hears, apart from heartbeats. */
public final class WallSwitch implements AutoCloseable {
    private final UdpPeer peer;
    private final List<String> heard = new ArrayList<>();
    private int marks;

    public WallSwitch(int busPort) {
        peer = new UdpPeer(busPort);
    }

    public void publish(String topic, String payload) {
        peer.publish(topic, payload);
    }

    public void send(Packet packet) {
        peer.send(packet);
    }

    public Packet next(PacketType type) {
        return peer.next(type);
    }

    /** All up to now, as {@code topic=payload}, with "answer" before a flagged one. */
    public List<String> heard() {
        return heard.stream().filter(text -> !text.contains("/mark=")).toList();
    }

    public void awaitHeard(String message) {
        while (!heard.contains(message)) {
            Packet packet = peer.next(
                    next -> next.type() == PacketType.PUBLISH && !next.topic().startsWith("$SYS/gateway/"));
            assertThat(packet.qos()).isZero();
            heard.add((packet.retain() ? "answer " : "") + packet.topic() + "=" + new String(packet.payload(), UTF_8));
        }
    }

    /** Sends marks to and fro under {@code home/}, so that any copy of an earlier message has had time to show. */
    public void settleWith(Phone phone) {
        for (int round = 0; round < 2; round++) {
            publish("home/mark", "out" + ++marks);
            phone.awaitHeard("home/mark=out" + marks);
            phone.publish("home/mark", "in" + marks);
            awaitHeard("home/mark=in" + marks);
            phone.awaitHeard("home/mark=in" + marks);
        }
        phone.heard.removeIf(text -> text.contains("/mark="));
    }

    @Override
    public void close() {
        peer.close();
    }
}

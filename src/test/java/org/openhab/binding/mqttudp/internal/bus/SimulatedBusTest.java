/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;

import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.testing.ManualScheduler;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;

/** A bus under test and a foreign peer, on a simulated network. */
abstract class SimulatedBusTest {
    final SimulatedNetwork network = new SimulatedNetwork(1883);
    final ManualScheduler clock = network.clock;
    final Node node = network.join();
    final Bus bus = node.bus();
    final InetSocketAddress peer = network.newAddress();
    final List<Outcome> outcomes = new ArrayList<>();

    static Packet packet(String topic, String payload, int qos, long number) {
        return Packet.publish(topic, payload.getBytes(UTF_8), qos, false).stamped(number, Packet.ABSENT);
    }

    void publish(String topic, String payload, int qos) {
        publish(Publication.of(topic, payload).withQos(qos).then(outcomes::add));
    }

    void publish(Publication publication) {
        try {
            bus.publish(publication);
        } catch (RefusedException e) {
            throw new AssertionError(e);
        }
    }

    /** Afterwards a packet can go every 100 ms. Forgets the traffic so far. */
    void useUpTheBurst() {
        for (int i = 0; i < 2 * BusSettings.DEFAULT_SEND_RATE; i++) {
            publish(Publication.of("filler", "x"));
        }
        network.traffic.clear();
    }

    List<String> published() {
        return network.publishedBy(node);
    }

    long dropped(DropReason reason) {
        return bus.ledger().dropped(reason);
    }
}

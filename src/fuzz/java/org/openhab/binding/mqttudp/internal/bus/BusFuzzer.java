/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.SafeSubset;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;

class BusFuzzer {
    private static final String[] TOPICS = {"a", "a/b", "$SYS/conf/id/node/name"};

    /** After any traffic, each publication has ended once, no timer is left, and all that we sent was safe. */
    @FuzzTest
    void traffic(FuzzedDataProvider input) {
        SimulatedNetwork network = new SimulatedNetwork(1);
        Node node = network.join("sendRate=1", "acknowledge=" + input.pickValue(BusSettings.Acknowledge.values()));
        InetSocketAddress[] peers = {network.newAddress(), network.newAddress()};
        node.bus().subscribe(new TopicFilter("a/#"), message -> {});
        node.bus().serve("a/b", () -> new byte[] {'1'});
        AtomicInteger open = new AtomicInteger();
        for (int step = 0; step < 200 && input.remainingBytes() > 0; step++) {
            switch (input.consumeInt(0, 3)) {
                case 0 -> network.send(input.pickValue(peers), input.consumeBytes(input.consumeInt(0, 60)));
                case 1 ->
                    network.send(
                            input.pickValue(peers),
                            Packet.publish(
                                            input.pickValue(TOPICS),
                                            input.consumeBytes(1),
                                            input.consumeInt(0, 2),
                                            input.consumeBoolean())
                                    .stamped(input.consumeLong(-1, 0xffffffffL), Packet.ABSENT));
                case 2 -> publish(node.bus(), input, open);
                default -> network.clock.advanceMillis(input.consumeInt(0, 4_000));
            }
        }
        network.clock.advance(Duration.ofMinutes(10));

        assertThat(open).hasValue(0);
        assertThat(network.clock.pendingTimers()).as("only the network check").isOne();
        assertThat(node.log().warnings).allMatch(warning -> warning.chars().noneMatch(Character::isISOControl));
        assertThat(network.traffic.stream().filter(sent -> sent.from().equals(node.address())))
                .allMatch(sent -> SafeSubset.contentFault(sent.packet()) == null
                        && SafeSubset.lengthFault(sent.packet(), false) == null);
    }

    private static void publish(Bus bus, FuzzedDataProvider input, AtomicInteger open) {
        try {
            bus.publish(Publication.of(input.pickValue(TOPICS), input.consumeBytes(1))
                    .withQos(input.consumeInt(0, 1))
                    .in(input.pickValue(Lane.values()))
                    .then(outcome -> open.decrementAndGet()));
            open.incrementAndGet();
        } catch (RefusedException reported) {
            // No outcome follows.
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class ElectionTest {
    private static final Duration PROMISED = Duration.ofSeconds(5);

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final Map<Election, SimulatedNetwork.Node> nodes = new LinkedHashMap<>();
    private final Random ids = new Random(1);

    private Election candidate(String job) {
        SimulatedNetwork.Node node = network.join();
        Election election = new Election(
                node.bus(), Host.settings("brokers=a", "routes=" + job), ids.nextLong(), () -> {}, () -> {});
        election.start(() -> election.setAble(true));
        nodes.put(election, node);
        return election;
    }

    private Election settled(String job) {
        Election election = candidate(job);
        network.clock.advance(Duration.ofSeconds(1));
        return election;
    }

    private List<Election> active() {
        return nodes.keySet().stream().filter(Election::isActive).toList();
    }

    @Test
    void newcomersNeverTakeTheJobButAnotherJobHasItsOwnGateway() {
        Election first = settled("job");
        for (int i = 0; i < 10; i++) {
            candidate("job");
            for (int step = 0; step < 100; step++) {
                network.clock.advanceMillis(10);
                assertThat(active()).containsExactly(first);
            }
        }

        Election other = settled("other");

        assertThat(active()).containsExactly(first, other);
    }

    @Test
    void oneTakesOverInTimeEachTimeTheLeaderDies() {
        network.maxDelay = Duration.ofMillis(20);
        IntStream.range(0, 8).forEach(i -> candidate("job"));

        while (!nodes.isEmpty()) {
            network.clock.advance(PROMISED);
            assertThat(active()).hasSize(1);
            nodes.remove(active().get(0)).bus().stop();
        }
    }

    @Test
    void aGatewayThatLosesItsBrokerHandsOverAtOnceAndStaysStandby() {
        Election first = settled("job");
        Election second = settled("job");

        first.setAble(false);
        network.clock.advanceMillis(250);
        assertThat(active()).containsExactly(second);

        first.setAble(true);
        network.clock.advance(PROMISED);
        assertThat(active()).containsExactly(second);
    }

    @Test
    void aHealedPartitionLeavesOne() {
        settled("job");
        settled("job");
        network.loss = 1;
        network.clock.advance(PROMISED);
        assertThat(active()).hasSize(2);

        network.loss = 0;
        network.clock.advance(Election.PERIOD);

        assertThat(active()).hasSize(1);
    }

    @Test
    void aLongQueueOfCommandsDoesNotLookLikeDeath() throws RefusedException {
        Election first = settled("job");
        settled("job");
        for (int i = 0; i < 300; i++) {
            nodes.get(first).bus().publish(Publication.of("lamp/" + i, "ON"));
        }

        for (int step = 0; step < 300; step++) {
            network.clock.advanceMillis(100);
            assertThat(active()).containsExactly(first);
        }
    }

    @Test
    void heartbeatsKeepToTheSafeSubsetAndEndWithTheGateway() {
        Election only = settled("job");
        only.stop();
        network.clock.advance(PROMISED);

        assertThat(network.traffic)
                .allMatch(sent -> sent.datagram()[0] == 0x30 && sent.datagram()[1] == sent.datagram().length - 2)
                .map(sent -> sent.text().replaceAll("\\p{XDigit}{16}", "_"))
                .containsExactly(
                        "$SYS/gateway/_/_/_=asking",
                        "$SYS/gateway/_/_/_=asking",
                        "$SYS/gateway/_/_/_=active",
                        "$SYS/gateway/_/_/_=resigned");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;
import org.openhab.binding.mqttudp.internal.testing.ManualScheduler;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

/** Several nodes write one topic, and each hands every value that it hears back to its channel, late and in order. */
class SharedTopicSimulationTest {
    private static final int NODES = 5;
    private static final int PRESSES = 400;
    private static final int MAX_HOST_MILLIS = 300;

    private static final class Member {
        final ChannelNode node;
        final Probe light;
        final Random random;
        long busyUntil;

        Member(SimulatedNetwork network, Random random) {
            this.random = random;
            node = new ChannelNode(network);
            light = node.channel("switch", "topic=hall/light", "postCommand=true");
            light.link("Light", Wiring.Profile.DEFAULT);
            light.onCommand = this::handBack;
            busyUntil = network.clock.nanoTime();
        }

        void handBack(Value command) {
            ManualScheduler clock = node.network.clock;
            busyUntil = Math.max(
                    busyUntil, clock.nanoTime() + TimeUnit.MILLISECONDS.toNanos(random.nextInt(MAX_HOST_MILLIS)));
            clock.schedule(busyUntil - clock.nanoTime(), () -> light.channel.command(command));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theBusCarriesOnePacketForEachPressAndAllAgree(long seed) {
        Random random = new Random(seed);
        SimulatedNetwork network = new SimulatedNetwork(seed);
        List<Member> members =
                Stream.generate(() -> new Member(network, random)).limit(NODES).toList();
        List<String> presses = new ArrayList<>();

        for (int i = 0; i < PRESSES; i++) {
            Member member = members.get(random.nextInt(NODES));
            Value press = random.nextBoolean() ? Value.Word.ON : Value.Word.OFF;
            presses.add(member.node.node.address() + " hall/light=" + press);
            member.handBack(press);
            network.clock.advanceMillis(random.nextInt(200));
        }
        network.clock.advance(Duration.ofSeconds(1));

        assertThat(network.traffic)
                .extracting(sent -> sent.from() + " " + sent.text())
                .containsExactlyInAnyOrderElementsOf(presses);
        String last = network.traffic.get(PRESSES - 1).text();
        members.forEach(member -> member.light.channel.refresh());
        network.clock.runDue();
        assertThat(members)
                .extracting(member -> "hall/light=" + member.light.latest)
                .containsOnly(last);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;

class OverloadTest {
    private final ChannelNode node = new ChannelNode();

    @Test
    void withinTheRateEveryMessageArrivesAtOnceAndInOrder() {
        Probe probe = node.channel("number", "stateTopic=t");

        for (int i = 0; i < 3000; i++) {
            node.hear("t", String.valueOf(i));
            assertThat(probe.events).hasSize(i + 1).endsWith("state " + i);
            node.pass(0.001);
        }
    }

    @Test
    void underAFloodTheRateHoldsPressesGoFirstAndLastValuesArrive() {
        List<Probe> noisy = IntStream.range(0, 200)
                .mapToObj(i -> node.channel("number", "stateTopic=n/" + i))
                .toList();
        Probe button = node.channel("switch", "stateTopic=button", "postCommand=true");
        int presses = 0;

        for (int millis = 1; millis <= 4000; millis++) {
            for (int i = 0; i < 50; i++) {
                node.hear("n/" + (millis * 50 + i) % 200, String.valueOf((millis + 3) / 4));
            }
            if (millis % 100 == 50) {
                node.hear("button", "ON");
                presses++;
            } else if (millis % 100 == 55) {
                assertThat(button.events).hasSize(presses);
            }
            node.pass(0.001);
            node.network.traffic.clear();
        }
        IntStream.range(0, 200).forEach(i -> node.hear("n/" + i, "-1"));
        node.pass(1);

        assertThat(noisy).allSatisfy(probe -> assertThat(probe.latest).hasToString("-1"));
        assertThat(noisy.stream().mapToInt(probe -> probe.events.size()).sum()).isBetween(4000, 5300);
        assertThat(node.warnings()).singleElement().asString().contains("updateRate");
    }

    @Test
    void commandsWaitInABoundedQueueAndTheirLossIsCounted() {
        node.environment.gate.setRate(10);
        Probe probe = node.channel("number", "stateTopic=t", "postCommand=true");

        IntStream.range(0, 1000).forEach(i -> node.hear("t", String.valueOf(i)));
        node.pass(30);
        assertThat(probe.events).as("a third of the rate, after the burst").hasSizeBetween(109, 111);
        node.pass(60);

        assertThat(probe.events).hasSize(10 + UpdateGate.MAX_WAITING_PER_INLET).endsWith("command 998", "command 999");
        assertThat(probe.events.size() + node.dropped(DropReason.OVERLOAD)).isEqualTo(1000);
    }

    @Test
    void aLargeValueCountsAsSeveralEvents() {
        Probe text = node.channel("string", "stateTopic=t");

        for (int millis = 0; millis < 1000; millis++) {
            node.hear("t", "x".repeat(60_000) + millis);
            node.pass(0.001);
            node.network.traffic.clear();
        }
        node.pass(1);

        assertThat(text.events.size()).isBetween(30, 40);
        assertThat(text.latest.toString()).endsWith("x999");
    }

    @Test
    void whatWaitsWhenAChannelStopsIsCounted() {
        node.environment.gate.setRate(1);
        Probe bell = node.channel("trigger", "stateTopic=t");
        node.hear("t", "1", "2", "3");

        bell.channel.stop();

        assertThat(bell.events.size() + node.dropped(DropReason.OVERLOAD)).isEqualTo(3);
    }

    @Test
    void aWaitingCommandDoesNotFollowANewerOneUnlessItHasNoState() {
        node.environment.gate.setRate(1);
        Probe blind = node.channel("rollershutter", "topic=t", "postCommand=true");
        node.hear("t", "10", "20", "STOP");

        blind.command(ChannelNode.percent("30"));
        node.hear("t", "40");
        node.pass(5);

        assertThat(blind.events).containsExactly("command 10 %", "command STOP", "command 40 %");
        assertThat(node.dropped(DropReason.SUPERSEDED)).isEqualTo(1);
    }

    @Test
    void aWaitingStateDoesNotFollowANewerCommand() {
        node.environment.gate.setRate(1);
        Probe light = node.channel("switch", "topic=t");
        node.hear("t", "OFF", "ON");

        light.command(Value.Word.OFF);
        node.pass(5);

        assertThat(light.events).containsExactly("state OFF");
    }
}

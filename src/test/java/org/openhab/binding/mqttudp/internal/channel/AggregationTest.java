/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;
import org.openhab.binding.mqttudp.internal.protocol.Packet;

class AggregationTest {
    private final ChannelNode node = new ChannelNode();
    private final List<InetSocketAddress> sensors =
            Stream.generate(node.network::newAddress).limit(3).toList();

    private void report(String... readings) {
        for (int i = 0; i < readings.length; i++) {
            node.network.publish(sensors.get(i), "study/temp", readings[i]);
        }
    }

    @ParameterizedTest
    @CsvSource({"mean, 42", "median, 21", "min, 20", "max, 85"})
    void threeSensorsGiveOneValue(String function, String result) {
        Probe probe = node.channel("number", "stateTopic=study/temp", "aggregate=" + function);

        report("1", "2", "3");
        report("20", "85", "21");

        assertThat(probe.latest).hasToString(result);
    }

    @Test
    void deadSensorsDropOutAndTheNextPacketRestoresTheValue() {
        Probe probe = node.channel("number", "stateTopic=study/temp", "aggregate=mean", "expireAfter=30");
        report("20", "22");
        assertThat(probe.latest).hasToString("21");

        for (int i = 0; i < 4; i++) {
            node.pass(10);
            report("20");
        }
        assertThat(probe.latest).hasToString("20");
        assertThat(probe.events).doesNotContain("state UNDEF");

        node.pass(31);
        assertThat(probe.events).endsWith("state UNDEF").containsOnlyOnce("state UNDEF");

        report("19");
        assertThat(probe.latest).hasToString("19");
    }

    @Test
    void aSensorWithoutAReadingLeavesTheOthers() {
        Probe probe = node.channel("number", "stateTopic=study/temp", "aggregate=mean");

        report("20", "22");
        report("nan");

        assertThat(probe.latest).hasToString("22");
    }

    @Test
    void anAnswerIsNoExtraSensor() {
        Probe probe = node.channel("number", "stateTopic=study/temp", "aggregate=mean");
        report("20", "22");

        node.hear(Packet.publish("study/temp", "22".getBytes(UTF_8), 0, true));

        assertThat(probe.latest).hasToString("21");
    }

    @Test
    void aPlainChannelExpiresToo() {
        Probe probe = node.channel("switch", "stateTopic=t", "expireAfter=30");

        node.hear("t", "ON");
        node.pass(29);
        assertThat(probe.latest).hasToString("ON");
        node.pass(2);
        assertThat(probe.latest).hasToString("UNDEF");
    }
}

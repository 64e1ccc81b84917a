/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafeSubsetTest {
    @Test
    void topicAndPayloadMayTake125Bytes() {
        assertThat(SafeSubset.lengthFault(publish("é", "x".repeat(123)), false)).isNull();
        assertThat(SafeSubset.lengthFault(publish("é", "x".repeat(124)), false)).contains("126 bytes", "longPackets");
    }

    @Test
    void theQosByteOfARequestCounts() {
        assertThat(SafeSubset.lengthFault(Packet.subscribe("a".repeat(124)), false))
                .isNull();
        assertThat(SafeSubset.lengthFault(Packet.subscribe("a".repeat(125)), false))
                .isNotNull();
    }

    @Test
    void longPacketsEndAtTheSizeOfADatagram() {
        assertThat(SafeSubset.lengthFault(publish("a", "x".repeat(65_457)), true))
                .isNull();
        assertThat(SafeSubset.lengthFault(publish("a", "x".repeat(65_458)), true))
                .contains("65459 bytes", "datagram");
    }

    @ParameterizedTest
    @CsvSource({
        "'', 31, empty",
        "a/+, 31, wildcard",
        "a/#, 31, wildcard",
        "$SYS/conf/id/name, 31, Java",
        "$SYS/conf/id/node/, 31, Java",
        "a, ff, Python",
        "a, 310031, NUL"
    })
    void refusesValuesThatHarmAPeer(String topic, String payload, String cause) {
        assertThat(SafeSubset.contentFault(Packet.publish(topic, Datagrams.bytes(payload), 0, false)))
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"$SYS/, Python", "a/+/+, Lua", "'', empty", "a#, whole level"})
    void refusesRequestsThatHarmAPeer(String filter, String cause) {
        assertThat(SafeSubset.contentFault(Packet.subscribe(filter))).contains(cause);
    }

    @Test
    void passesOrdinaryPackets() {
        assertThat(List.of(
                        publish("дом/свет", "☀"),
                        publish("a", ""),
                        publish("$SYS/conf/id/node/name", "x"),
                        Packet.subscribe("$SYS/conf/#"),
                        Packet.subscribe("+/a/+"),
                        Packet.PINGREQ))
                .allSatisfy(
                        packet -> assertThat(SafeSubset.contentFault(packet)).isNull());
    }

    private static Packet publish(String topic, String payload) {
        return Packet.publish(topic, payload.getBytes(UTF_8), 0, false);
    }
}

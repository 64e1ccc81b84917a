/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PacketEncoderTest {
    private static final byte[] ON = "ON".getBytes(UTF_8);

    static Stream<Arguments> vectors() {
        return Stream.of(
                arguments(Packet.publish("a/b", ON, 0, false), "30 07 0003 612f62 4f4e"),
                arguments(Packet.publish("é", new byte[0], 0, true), "31 04 0002 c3a9"),
                arguments(
                        Packet.publish("a", ON, 1, false).stamped(0xfffffffeL, 258),
                        "32 05 0001 61 4f4e 6e 04 fffffffe 70 08 0000000000000102"),
                arguments(Packet.subscribe("a/#"), "80 06 0003 612f23 00"),
                arguments(Packet.puback(2, 7), "44 00 72 04 00000007"),
                arguments(Packet.PINGREQ, "c0 00"),
                arguments(Packet.PINGRESP, "d0 00"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("vectors")
    void writesTheStandardCoding(Packet packet, String hex) {
        assertThat(PacketEncoder.encode(packet)).isEqualTo(Datagrams.bytes(hex));
    }

    @ParameterizedTest
    @CsvSource({"127, 7f", "128, 8001", "200, c801", "16383, ff7f", "16384, 808001"})
    void writesLengthsLowGroupFirst(int body, String length) {
        assertThat(PacketEncoder.encode(Packet.publish("a", new byte[body - 3], 0, false)))
                .startsWith(Datagrams.bytes("30" + length + "0001 61"))
                .hasSize(1 + length.length() / 2 + body);
    }

    @Test
    void theLongestSignedPacketFitsADatagram() {
        Packet longest = Packet.publish("a", new byte[SafeSubset.MAX_BODY - 3], 1, false);

        assertThat(PacketEncoder.encode(longest.stamped(1, 1), new Signer("key")))
                .hasSizeLessThanOrEqualTo(65_507);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignerTest {
    private static final Packet PACKET = Packet.publish("a/b", "ON".getBytes(UTF_8), 0, false);

    @Test
    void givesTheDigestOfRfc2202() {
        byte[] text = "what do ya want for nothing?".getBytes(UTF_8);

        assertThat(new Signer("Jefe").sign(text, text.length))
                .isEqualTo(Datagrams.bytes("750c783e6ab0b503eaa86e310a5db738"));
    }

    /** The digests are from Python's hmac module. */
    @ParameterizedTest
    @CsvSource({"secret, cca2f4989ec3fd0cae0e50945a1b6e5c", "ключ, 7daa79839fd6f3bca377c74091b89dd3"})
    void signsEverythingBeforeTheLastRecord(String key, String digest) {
        assertThat(PacketEncoder.encode(PACKET.stamped(1, Packet.ABSENT), new Signer(key)))
                .isEqualTo(Datagrams.bytes("30 07 0003 612f62 4f4e 6e 04 00000001 73 10" + digest));
    }

    @Test
    void verifiesOnlyItsOwnKey() {
        byte[] signed = PacketEncoder.encode(PACKET, new Signer("secret"));

        assertThat(verifies("secret", signed)).isTrue();
        assertThat(verifies("Secret", signed)).isFalse();
        assertThat(verifies("secret", PacketEncoder.encode(PACKET))).isFalse();
    }

    @Test
    void noFlippedBitCutOrAdditionVerifies() {
        byte[] signed = PacketEncoder.encode(PACKET.stamped(5_000, 1L << 40), new Signer("secret"));
        for (int bit = 0; bit < signed.length * 8; bit++) {
            byte[] altered = signed.clone();
            altered[bit / 8] ^= (byte) (1 << bit % 8);
            assertThat(verifies("secret", altered)).as("bit %d", bit).isFalse();
        }
        for (int length = 0; length < signed.length + 8; length++) {
            assertThat(verifies("secret", Arrays.copyOf(signed, length))).isEqualTo(length == signed.length);
        }
    }

    private static boolean verifies(String key, byte[] datagram) {
        try {
            return new Signer(key).verifies(Datagrams.decode(datagram), datagram, datagram.length);
        } catch (MalformedPacketException e) {
            return false;
        }
    }
}

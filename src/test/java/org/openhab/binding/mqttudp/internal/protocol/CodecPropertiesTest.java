/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

import org.junit.jupiter.api.Test;

class CodecPropertiesTest {
    private static final int[] CODE_POINTS = "ab/$+# 0é☀\uFFFD😀".codePoints().toArray();

    private final Random random = new Random(1883);

    @Test
    void everyPacketSurvivesARoundTrip() throws MalformedPacketException {
        Signer signer = new Signer("key");
        for (int i = 0; i < 5_000; i++) {
            Packet packet = anyPacket();
            byte[] datagram = PacketEncoder.encode(packet, packet.endsInSignature() ? signer : null);

            Packet decoded = Datagrams.decode(datagram);

            assertThat(fields(decoded)).isEqualTo(fields(packet));
            assertThat(signer.verifies(decoded, datagram, datagram.length)).isEqualTo(packet.endsInSignature());
        }
    }

    @Test
    void anyBytesGiveAPacketOrANamedError() {
        Set<Malformation> errors = EnumSet.noneOf(Malformation.class);
        Set<PacketType> types = EnumSet.noneOf(PacketType.class);
        for (int i = 0; i < 100_000; i++) {
            byte[] datagram = i % 2 == 0 ? anyBytes(random.nextInt(24)) : damaged(PacketEncoder.encode(anyPacket()));
            try {
                types.add(Datagrams.decode(datagram).type());
            } catch (MalformedPacketException e) {
                errors.add(e.malformation());
            }
        }

        assertThat(errors).containsExactlyInAnyOrder(Malformation.values());
        assertThat(types).containsExactlyInAnyOrder(PacketType.values());
    }

    private static List<Object> fields(Packet packet) {
        return List.of(
                packet.type(),
                packet.qos(),
                packet.retain(),
                packet.topic(),
                ByteBuffer.wrap(packet.payload()),
                packet.number(),
                packet.replyTo(),
                packet.sentAt(),
                packet.endsInSignature());
    }

    private Packet anyPacket() {
        PacketType type = PacketType.values()[random.nextInt(PacketType.values().length)];
        StringBuilder topic = new StringBuilder();
        for (int i = type.hasTopic() ? 1 + anySize() : 0; i > 0; i--) {
            topic.appendCodePoint(CODE_POINTS[random.nextInt(CODE_POINTS.length)]);
        }
        return new Packet(
                type,
                random.nextInt(3),
                random.nextBoolean(),
                topic.toString(),
                anyBytes(type == PacketType.PUBLISH ? anySize() : 0),
                perhaps(1L << 32),
                perhaps(1L << 32),
                perhaps(Long.MAX_VALUE),
                random.nextBoolean());
    }

    /** Mostly small, and now and then beyond a one-byte length. */
    private int anySize() {
        return random.nextInt(random.nextInt(8) == 0 ? 700 : 12);
    }

    private long perhaps(long bound) {
        return random.nextBoolean() ? Packet.ABSENT : random.nextLong(bound);
    }

    private byte[] anyBytes(int size) {
        byte[] bytes = new byte[size];
        random.nextBytes(bytes);
        return bytes;
    }

    private byte[] damaged(byte[] datagram) {
        datagram[random.nextInt(datagram.length)] = (byte) (random.nextBoolean() ? 0 : random.nextInt());
        return random.nextBoolean() ? datagram : Arrays.copyOf(datagram, random.nextInt(datagram.length + 3));
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Writes packets in the standard coding. {@link SafeSubset} tells which of them may be sent. */
@NonNullByDefault
public final class PacketEncoder {
    private PacketEncoder() {}

    public static byte[] encode(Packet packet) {
        return encode(packet, null);
    }

    public static byte[] encode(Packet packet, @Nullable Signer signer) {
        byte[] topic = packet.topic().getBytes(UTF_8);
        int bodyLength = bodyLength(packet, topic.length);
        int lengthBytes = 1 + (31 - Integer.numberOfLeadingZeros(bodyLength | 1)) / 7;
        int tailLength = recordSize(packet.number(), TailRecord.NUMBER_BYTES)
                + recordSize(packet.replyTo(), TailRecord.NUMBER_BYTES)
                + recordSize(packet.sentAt(), TailRecord.TIME_BYTES)
                + (signer == null ? 0 : Signer.RECORD_BYTES);
        ByteBuffer out = ByteBuffer.allocate(1 + lengthBytes + bodyLength + tailLength);

        out.put((byte) (packet.type().code << 4 | packet.qos() << 1 | (packet.retain() ? 1 : 0)));
        for (int group = 0; group < lengthBytes; group++) {
            out.put((byte) (bodyLength >> 7 * group & 0x7f | (group < lengthBytes - 1 ? 0x80 : 0)));
        }
        if (packet.type().hasTopic()) {
            out.putShort((short) topic.length).put(topic).put(packet.payload());
        }
        if (packet.type() == PacketType.SUBSCRIBE) {
            out.put((byte) 0);
        }
        putRecord(out, TailRecord.NUMBER, packet.number(), TailRecord.NUMBER_BYTES);
        putRecord(out, TailRecord.REPLY_TO, packet.replyTo(), TailRecord.NUMBER_BYTES);
        putRecord(out, TailRecord.SENT_AT, packet.sentAt(), TailRecord.TIME_BYTES);
        if (signer != null) {
            byte[] signature = signer.sign(out.array(), out.position());
            out.put((byte) TailRecord.SIGNATURE).put((byte) signature.length).put(signature);
        }
        return out.array();
    }

    static int bodyLength(Packet packet, int topicBytes) {
        return switch (packet.type()) {
            case PUBLISH -> 2 + topicBytes + packet.payload().length;
            case SUBSCRIBE -> 2 + topicBytes + 1;
            default -> 0;
        };
    }

    private static int recordSize(long value, int size) {
        return value == Packet.ABSENT ? 0 : TailRecord.HEADER_BYTES + size;
    }

    private static void putRecord(ByteBuffer out, char tag, long value, int size) {
        if (value != Packet.ABSENT) {
            out.put((byte) tag).put((byte) size);
            for (int i = size - 1; i >= 0; i--) {
                out.put((byte) (value >> 8 * i));
            }
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import java.util.Arrays;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Reads datagrams, including the known slips of other implementations. An instance serves one thread at a time. */
@NonNullByDefault
public final class PacketDecoder {
    private static final int MAX_LENGTH_BYTES = 4;
    private static final int MAX_QOS = 2;

    private byte[] data = Packet.NO_PAYLOAD;
    private int position;
    private int end;

    public Packet decode(byte[] datagram, int length) throws MalformedPacketException {
        return decode(datagram, length, null);
    }

    /** Also adds every tail record, known or not, to {@code tail}. */
    public Packet decode(byte[] datagram, int length, @Nullable List<TailRecord> tail) throws MalformedPacketException {
        if (length == 0) {
            throw new MalformedPacketException(Malformation.EMPTY);
        }
        data = datagram;
        position = 1;
        end = length;
        PacketType type = PacketType.of((datagram[0] & 0xf0) >> 4);
        int flags = datagram[0] & 0x0f;
        int qos = flags >> 1 & 3;
        if (qos > MAX_QOS) {
            throw new MalformedPacketException(Malformation.BAD_QOS);
        }
        int bodyEnd = readEnd(Malformation.BODY_CUT);
        String topic = type.hasTopic() ? readTopic(bodyEnd, flags) : "";
        byte[] payload = type == PacketType.PUBLISH ? Arrays.copyOfRange(data, position, bodyEnd) : Packet.NO_PAYLOAD;
        // C# puts the QoS byte of a SUBSCRIBE just outside the body. No tag is that small.
        boolean qosByteFollows = type == PacketType.SUBSCRIBE
                && position == bodyEnd
                && bodyEnd < end
                && (data[bodyEnd] & 0xff) <= MAX_QOS;
        position = qosByteFollows ? bodyEnd + 1 : bodyEnd;

        long number = Packet.ABSENT;
        long replyTo = Packet.ABSENT;
        long sentAt = Packet.ABSENT;
        boolean endsInSignature = false;
        while (position < end) {
            int recordStart = position;
            char tag = (char) (data[position++] & 0xff);
            int recordEnd = readEnd(Malformation.RECORD_CUT);
            switch (tag) {
                case TailRecord.NUMBER -> number = unsigned(recordEnd, TailRecord.NUMBER_BYTES);
                case TailRecord.REPLY_TO -> replyTo = unsigned(recordEnd, TailRecord.NUMBER_BYTES);
                // A time with the top bit set must not pass for an absent one.
                case TailRecord.SENT_AT -> sentAt = unsigned(recordEnd, TailRecord.TIME_BYTES) & Long.MAX_VALUE;
                case TailRecord.SIGNATURE -> requireSize(recordEnd, TailRecord.SIGNATURE_BYTES);
                default -> {}
            }
            endsInSignature = tag == TailRecord.SIGNATURE && recordEnd - recordStart == Signer.RECORD_BYTES;
            if (tail != null) {
                tail.add(new TailRecord(tag, Arrays.copyOfRange(data, position, recordEnd)));
            }
            position = recordEnd;
        }
        return new Packet(type, qos, (flags & 1) != 0, topic, payload, number, replyTo, sentAt, endsInSignature);
    }

    /** Reads a length in MQTT's coding and gives the offset at which the content ends. */
    private int readEnd(Malformation ifCut) throws MalformedPacketException {
        int length = 0;
        for (int group = 0; group < MAX_LENGTH_BYTES; group++) {
            if (position == end) {
                throw new MalformedPacketException(Malformation.LENGTH_CUT);
            }
            byte next = data[position++];
            length |= (next & 0x7f) << 7 * group;
            if (next >= 0) {
                if (length > end - position) {
                    throw new MalformedPacketException(ifCut);
                }
                return position + length;
            }
        }
        throw new MalformedPacketException(Malformation.LENGTH_TOO_LONG);
    }

    private String readTopic(int bodyEnd, int flags) throws MalformedPacketException {
        if (bodyEnd - position < 2) {
            throw new MalformedPacketException(Malformation.TOPIC_CUT);
        }
        int high = data[position++] & 0xff;
        int low = data[position++] & 0xff;
        int room = bodyEnd - position;
        int length = high << 8 | low;
        if (length > room && high == flags) {
            length = low; // The reference Java library ORs the flags into the high byte.
        }
        if (length > room) {
            throw new MalformedPacketException(Malformation.TOPIC_CUT);
        }
        if (length == 0) {
            throw new MalformedPacketException(Malformation.TOPIC_EMPTY);
        }
        String topic = Utf8.decode(data, position, length);
        if (topic == null || topic.indexOf('\0') >= 0) {
            throw new MalformedPacketException(Malformation.TOPIC_NOT_TEXT);
        }
        position += length;
        return topic;
    }

    private long unsigned(int recordEnd, int size) throws MalformedPacketException {
        requireSize(recordEnd, size);
        long value = 0;
        for (int i = position; i < recordEnd; i++) {
            value = value << 8 | data[i] & 0xff;
        }
        return value;
    }

    private void requireSize(int recordEnd, int size) throws MalformedPacketException {
        if (recordEnd - position != size) {
            throw new MalformedPacketException(Malformation.RECORD_SIZE);
        }
    }
}

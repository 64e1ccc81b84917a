/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.protocol.MalformedPacketException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketDecoder;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openhab.binding.mqttudp.internal.protocol.TailRecord;

/** Takes logged datagrams apart for people. An instance serves one thread. */
@NonNullByDefault
final class PacketDescriber {
    private static final int MAX_TEXT = 512;
    private static final int MAX_HEX_BYTES = 512;
    private static final int MAX_RECORDS = 16;
    private static final int MAX_RECORD_BYTES = 32;
    /** The reference Java library signs with this unless it is given a key. */
    private static final String PUBLIC_KEY = "signPassword";

    /** What is known of a packet's signature. */
    enum Signature {
        NONE,
        UNCHECKED,
        PUBLIC_KEY,
        VALID,
        INVALID
    }

    /** A tail record. */
    record Field(String tag, String name, String value) {}

    /**
     * @param type empty if it is malformed
     * @param hex the datagram's start
     * @param dropped the reason's label, empty if it was accepted
     */
    record Description(
            long id,
            long at,
            String from,
            String type,
            List<String> flags,
            String topic,
            String value,
            int bytes,
            String hex,
            List<Field> tail,
            Signature signature,
            String dropped,
            String explanation) {}

    private final PacketDecoder decoder = new PacketDecoder();
    private final Signer publicSigner = new Signer(PUBLIC_KEY);
    private final List<Signer> signers;

    PacketDescriber(BusSettings.Keys keys) {
        signers = Stream.of(keys.current(), keys.previous())
                .filter(key -> !key.isEmpty())
                .map(Signer::new)
                .toList();
    }

    Description describe(PacketLog.Entry entry) {
        byte[] datagram = entry.datagram();
        String hex = HexFormat.of().formatHex(datagram, 0, Math.min(datagram.length, MAX_HEX_BYTES));
        DropReason dropped = entry.dropped();
        String label = dropped == null ? "" : dropped.label();
        List<TailRecord> tail = new ArrayList<>();
        try {
            Packet packet = decoder.decode(datagram, datagram.length, tail);
            return new Description(
                    entry.id(),
                    entry.at(),
                    entry.from(),
                    packet.type().name(),
                    flags(packet, datagram[0]),
                    Shown.text(packet.topic(), MAX_TEXT),
                    Shown.payload(packet.payload(), MAX_TEXT),
                    datagram.length,
                    hex,
                    fields(tail),
                    signature(packet, datagram),
                    label,
                    dropped == null ? "" : explain(dropped));
        } catch (MalformedPacketException e) {
            return new Description(
                    entry.id(),
                    entry.at(),
                    entry.from(),
                    "",
                    List.of(),
                    "",
                    "",
                    datagram.length,
                    hex,
                    fields(tail),
                    Signature.NONE,
                    label,
                    "It cannot be read: " + e.malformation().description() + ".");
        }
    }

    private static List<String> flags(Packet packet, byte firstByte) {
        return Stream.of(
                        packet.qos() > 0 ? "QoS " + packet.qos() : "",
                        packet.retain() ? "retain" : "",
                        (firstByte & 8) != 0 ? "DUP" : "")
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    private Signature signature(Packet packet, byte[] datagram) {
        if (!packet.endsInSignature()) {
            return Signature.NONE;
        }
        if (signers.stream().anyMatch(signer -> signer.verifies(packet, datagram, datagram.length))) {
            return Signature.VALID;
        }
        if (publicSigner.verifies(packet, datagram, datagram.length)) {
            return Signature.PUBLIC_KEY;
        }
        return signers.isEmpty() ? Signature.UNCHECKED : Signature.INVALID;
    }

    private static List<Field> fields(List<TailRecord> tail) {
        return tail.stream().limit(MAX_RECORDS).map(PacketDescriber::field).toList();
    }

    private static Field field(TailRecord record) {
        String tag = Printable.escape(String.valueOf(record.tag()));
        byte[] content = record.content();
        String hex = Shown.text(HexFormat.of().formatHex(content), 2 * MAX_RECORD_BYTES);
        return switch (record.tag()) {
            case TailRecord.NUMBER -> new Field(tag, "Number", number(content));
            case TailRecord.REPLY_TO -> new Field(tag, "Reply to", number(content));
            case TailRecord.SENT_AT -> new Field(tag, "Sent at", time(content));
            case TailRecord.SIGNATURE -> new Field(tag, "Signature", hex);
            case 'm' -> new Field(tag, "Measured at", content.length == Long.BYTES ? time(content) : hex);
            default -> new Field(tag, "Unknown", hex);
        };
    }

    private static String number(byte[] content) {
        return Integer.toUnsignedString(ByteBuffer.wrap(content).getInt());
    }

    private static String time(byte[] content) {
        return Instant.ofEpochMilli(ByteBuffer.wrap(content).getLong()).toString();
    }

    private static String explain(DropReason reason) {
        return switch (reason) {
            case SENDER_NOT_ALLOWED -> "Its address is not among the allowed senders.";
            case UNSIGNED -> "A key is set, and it does not end in a signature. Give that node the key.";
            case WRONG_SIGNATURE -> "It was signed with another key, or altered.";
            case NO_TIMESTAMP -> "A timestamp is required, and it has none.";
            case CLOCK_SKEW ->
                "Its time is too far from this host's clock. Set both clocks; if they agree, it is a replay.";
            case REPLAYED -> "Its signature was seen before: it is a resend or a replay.";
            case DUPLICATE -> "It is a copy of an earlier packet, with the same number and content.";
            case LATE -> "The topic already has a newer value.";
            case WILDCARD_TOPIC ->
                "A value cannot have a wildcard in its topic. The Go library sends this when it subscribes.";
            case BAD_FILTER -> "It asks for something that is not a topic filter.";
            default -> "";
        };
    }
}

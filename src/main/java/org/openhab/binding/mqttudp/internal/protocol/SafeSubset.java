/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Tells which packets would stop or mislead a listener of another implementation. */
@NonNullByDefault
public final class SafeSubset {
    /** The reference decoders misread any longer length. */
    public static final int MAX_SAFE_BODY = 127;
    /** What is left of an IPv4 datagram beside our header and tail records. */
    public static final int MAX_BODY = 65_460;

    private static final String CONFIGURATION_PREFIX = "$SYS/conf/";
    private static final int CONFIGURATION_LEVELS = 5;

    private SafeSubset() {}

    /** Why the packet is too long to send, with the remedy, or null if it is not. */
    public static @Nullable String lengthFault(Packet packet, boolean longPackets) {
        int body = PacketEncoder.bodyLength(packet, packet.topic().getBytes(UTF_8).length);
        if (body <= (longPackets ? MAX_BODY : MAX_SAFE_BODY)) {
            return null;
        }
        String size = "topic and payload take " + (body - 2) + " bytes, and ";
        return longPackets
                ? size + "a datagram holds " + (MAX_BODY - 2)
                : size + "more than " + (MAX_SAFE_BODY - 2)
                        + " stop some peers. Shorten them, or set longPackets if all your peers can take it";
    }

    /** Why the packet's content must not be sent, or null if it may. */
    public static @Nullable String contentFault(Packet packet) {
        return switch (packet.type()) {
            case PUBLISH -> publishFault(packet.topic(), packet.payload());
            case SUBSCRIBE -> requestFault(packet.topic());
            default -> null;
        };
    }

    private static @Nullable String publishFault(String topic, byte[] payload) {
        String nameFault = Topics.nameFault(topic);
        if (nameFault != null) {
            return "the topic is wrong: " + nameFault;
        }
        if (topic.startsWith(CONFIGURATION_PREFIX) && topic.split("/").length < CONFIGURATION_LEVELS) {
            return "a topic under $SYS/conf/ with fewer than three further levels stops Java configurators";
        }
        String text = Utf8.decode(payload);
        if (text == null) {
            return "the payload is not UTF-8, which stops Python peers. Send text, such as Base64";
        }
        return text.indexOf('\0') >= 0 ? "the payload holds a NUL, where C peers would cut it" : null;
    }

    private static @Nullable String requestFault(String filter) {
        if (filter.endsWith("/")) {
            return "a filter that ends in / stops Python, Java and Go peers. End it in /# instead";
        }
        if (filter.contains("+/+")) {
            return "two + levels in a row stop Lua peers. Use # instead";
        }
        return TopicFilter.fault(filter);
    }
}

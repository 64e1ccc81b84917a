/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/**
 * A topic that was heard.
 *
 * @param address the host that it was first heard from
 * @param payloads its last few distinct payloads, the newest last
 * @param regular whether it was heard on more than one occasion
 */
@NonNullByDefault
public record Sighting(String topic, String address, List<byte[]> payloads, Instant lastHeard, boolean regular) {
    static final int MAX_PAYLOADS = 4;
    static final int MAX_PAYLOAD_BYTES = 256;
    private static final int MAX_TOPIC_LENGTH = 256;

    /** For a caller that knows only a topic's latest value. */
    public static Sighting of(String topic, byte[] payload, InetSocketAddress sender) {
        return new Sighting(topic, sender.getAddress().getHostAddress(), List.of(payload), Instant.EPOCH, false);
    }

    /**
     * Whether the topic means the same once it stands in a Thing's configuration. Spaces around a parameter are
     * dropped, and openHAB 5 would replace <code>${ENV:NAME}</code> with a variable that we would then broadcast.
     */
    static boolean isConfigurable(String topic) {
        return isShort(topic) && Topics.nameFault(topic) == null && isLiteral(topic);
    }

    static boolean isLiteral(String parameter) {
        return parameter.equals(parameter.strip()) && !parameter.contains("${");
    }

    static boolean isShort(String topic) {
        return topic.length() <= MAX_TOPIC_LENGTH;
    }

    /** Adds a payload to a topic's samples, and tells whether it was new among them. */
    static boolean addSample(List<byte[]> samples, byte[] payload) {
        byte[] sample = payload.length > MAX_PAYLOAD_BYTES ? shorten(payload) : payload;
        boolean known = samples.removeIf(other -> Arrays.equals(other, sample));
        samples.add(sample);
        if (samples.size() > MAX_PAYLOADS) {
            samples.remove(0);
        }
        return !known;
    }

    /** Cuts before a character, so that text stays text. The result is at least as long as the limit. */
    private static byte[] shorten(byte[] payload) {
        int end = MAX_PAYLOAD_BYTES;
        while (end < Math.min(payload.length, MAX_PAYLOAD_BYTES + 3) && (payload[end] & 0xc0) == 0x80) {
            end++;
        }
        return Arrays.copyOf(payload, end);
    }
}

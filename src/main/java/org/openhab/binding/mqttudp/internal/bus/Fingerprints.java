/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Small stand-ins for topics and payloads, so that a table's memory does not depend on what senders send. */
@NonNullByDefault
public final class Fingerprints {
    static final int MAX_PLAIN_TOPIC = 256;

    private Fingerprints() {}

    /** 64-bit FNV-1a; {@link Arrays#hashCode(byte[])} collides on short, everyday values. */
    public static long of(byte[] bytes) {
        long hash = 0xcbf29ce484222325L;
        for (byte b : bytes) {
            hash = (hash ^ b & 0xff) * 0x100000001b3L;
        }
        return hash;
    }

    /** The topic itself or, for a very long one, a short key that is no topic. */
    public static String key(String topic) {
        return topic.length() <= MAX_PLAIN_TOPIC ? topic : "#" + of(topic.getBytes(UTF_8));
    }
}

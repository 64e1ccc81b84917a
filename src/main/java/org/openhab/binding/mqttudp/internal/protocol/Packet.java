/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * One datagram's content. Nobody changes the payload array once it is in a packet.
 *
 * @param topic the topic of a PUBLISH, the filter of a SUBSCRIBE, else empty
 * @param number the unsigned {@code n} record, or {@link #ABSENT}
 * @param replyTo the unsigned {@code r} record, or {@link #ABSENT}
 * @param sentAt the {@code p} record in Unix milliseconds, or {@link #ABSENT}
 * @param endsInSignature whether the last record was a signature; {@link Signer} tells whether it is valid
 */
@NonNullByDefault
public record Packet(
        PacketType type,
        int qos,
        boolean retain,
        String topic,
        byte[] payload,
        long number,
        long replyTo,
        long sentAt,
        boolean endsInSignature) {

    public static final long ABSENT = -1;
    static final byte[] NO_PAYLOAD = {};

    public static final Packet PINGREQ = plain(PacketType.PINGREQ, "");
    public static final Packet PINGRESP = plain(PacketType.PINGRESP, "");

    public static Packet publish(String topic, byte[] payload, int qos, boolean retain) {
        return new Packet(PacketType.PUBLISH, qos, retain, topic, payload, ABSENT, ABSENT, ABSENT, false);
    }

    public static Packet subscribe(String filter) {
        return plain(PacketType.SUBSCRIBE, filter);
    }

    public static Packet puback(int qos, long replyTo) {
        return new Packet(PacketType.PUBACK, qos, false, "", NO_PAYLOAD, ABSENT, replyTo, ABSENT, false);
    }

    private static Packet plain(PacketType type, String topic) {
        return new Packet(type, 0, false, topic, NO_PAYLOAD, ABSENT, ABSENT, ABSENT, false);
    }

    /** This packet with {@code n} and {@code p} records; either may be {@link #ABSENT}. */
    public Packet stamped(long newNumber, long newSentAt) {
        return new Packet(type, qos, retain, topic, payload, newNumber, replyTo, newSentAt, endsInSignature);
    }
}

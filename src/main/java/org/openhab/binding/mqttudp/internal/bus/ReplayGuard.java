/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.nio.ByteBuffer;
import java.util.TreeSet;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Signer;

/** Remembers signatures, ours too, for as long as their timestamps would pass. */
@NonNullByDefault
final class ReplayGuard {
    static final long MAX_SKEW_MILLIS = 60_000;

    private static final int CAPACITY = 100_000;

    private record Stamp(long sentAt, long signature) implements Comparable<Stamp> {
        @Override
        public int compareTo(Stamp other) {
            return sentAt == other.sentAt
                    ? Long.compare(signature, other.signature)
                    : Long.compare(sentAt, other.sentAt);
        }
    }

    private final TreeSet<Stamp> seen = new TreeSet<>();
    /** Anything this old is refused, so neither a full table nor a clock set back lets a replay in. */
    private long forgottenUpTo = Long.MIN_VALUE;

    /** Remembers a signed datagram with a timestamp; gives the reason if it was, or may have been, seen before. */
    @Nullable
    DropReason add(long sentAt, byte[] datagram, int length, long nowMillis) {
        if (forgottenUpTo > nowMillis + MAX_SKEW_MILLIS) {
            forgottenUpTo = Long.MIN_VALUE; // The clock was far ahead; the skew check now covers those times.
        }
        long signature = ByteBuffer.wrap(Signer.signatureOf(datagram, length)).getLong();
        if (sentAt <= forgottenUpTo) {
            return DropReason.OVERLOAD;
        }
        if (!seen.add(new Stamp(sentAt, signature))) {
            return DropReason.REPLAYED;
        }
        while (!seen.isEmpty() && (seen.size() > CAPACITY || seen.first().sentAt() < nowMillis - MAX_SKEW_MILLIS)) {
            forgottenUpTo = seen.first().sentAt();
            seen.pollFirst();
        }
        return null;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.Signer;

/** Signs what we send and checks what we receive, if a key is set. */
@NonNullByDefault
final class Keyring {
    private final ReplayGuard replays;
    private final Scheduler clock;
    private final @Nullable Signer current;
    private final @Nullable Signer previous;
    private final boolean requireTimestamp;

    Keyring(BusSettings.Keys keys, ReplayGuard replays, Scheduler clock) {
        this.replays = replays;
        this.clock = clock;
        current = keys.current().isEmpty() ? null : new Signer(keys.current());
        previous = keys.previous().isEmpty() ? null : new Signer(keys.previous());
        requireTimestamp = keys.requireTimestamp();
    }

    boolean isSet() {
        return current != null;
    }

    byte[] encode(Packet packet) {
        byte[] datagram = PacketEncoder.encode(packet, current);
        if (isSet()) {
            replays.add(packet.sentAt(), datagram, datagram.length, packet.sentAt());
        }
        return datagram;
    }

    /** Why the packet cannot be trusted, or null if it can. */
    @Nullable
    DropReason check(Packet packet, byte[] datagram, int length) {
        Signer signer = current;
        Signer former = previous;
        if (signer == null) {
            return null;
        }
        if (!packet.endsInSignature()) {
            return DropReason.UNSIGNED;
        }
        if (!signer.verifies(packet, datagram, length)
                && (former == null || !former.verifies(packet, datagram, length))) {
            return DropReason.WRONG_SIGNATURE;
        }
        if (packet.sentAt() == Packet.ABSENT) {
            return requireTimestamp ? DropReason.NO_TIMESTAMP : null;
        }
        long now = clock.epochMillis();
        if (Math.abs(packet.sentAt() - now) > ReplayGuard.MAX_SKEW_MILLIS) {
            return DropReason.CLOCK_SKEW;
        }
        return replays.add(packet.sentAt(), datagram, length, now);
    }

    /** Cause and remedy for what {@link #check} found. */
    String explain(DropReason reason, Packet packet) {
        return switch (reason) {
            case UNSIGNED -> "it is not signed. Give that node the key";
            case WRONG_SIGNATURE -> "it was signed with another key, or altered. Give that node the key";
            case NO_TIMESTAMP -> "it has no timestamp. Turn requireTimestamp off if that node cannot send one";
            case OVERLOAD ->
                "it is older than all signatures that we remember, so it may be a replay. Set both clocks, or send fewer signed packets";
            default ->
                "clock skew of " + (packet.sentAt() - clock.epochMillis()) / 1000 + " s, where "
                        + ReplayGuard.MAX_SKEW_MILLIS / 1000
                        + " s are allowed. Set both clocks; if they agree, it is a replay";
        };
    }
}

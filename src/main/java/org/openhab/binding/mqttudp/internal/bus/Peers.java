/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The hosts that were heard lately. */
@NonNullByDefault
public final class Peers {
    private static final int MAX_PEERS = 1_024;

    /** A host, with the packets accepted from it. */
    public record Peer(InetAddress address, long packets, Instant lastHeard) {}

    private static final class Tally {
        long packets;
        long heardAt;
    }

    private final Scheduler clock;
    private final Map<InetAddress, Tally> tallies = RecentMap.of(MAX_PEERS);

    Peers(Scheduler clock) {
        this.clock = clock;
    }

    void heard(InetAddress address, long now) {
        Tally tally = Objects.requireNonNull(tallies.computeIfAbsent(address, unused -> new Tally()));
        tally.packets++;
        tally.heardAt = now;
    }

    /** The one heard last comes last. */
    List<Peer> list() {
        Instant clockZero = Instant.ofEpochMilli(clock.epochMillis()).minusNanos(clock.nanoTime());
        List<Peer> peers = new ArrayList<>();
        tallies.forEach(
                (address, tally) -> peers.add(new Peer(address, tally.packets, clockZero.plusNanos(tally.heardAt))));
        return peers;
    }
}

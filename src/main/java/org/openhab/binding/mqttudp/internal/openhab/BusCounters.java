/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.Peers;
import org.openhab.core.library.types.DateTimeType;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.types.State;

/** The bridge's counter channels. They are polled, since an event for each packet would swamp openHAB. */
@NonNullByDefault
final class BusCounters {
    private static final Duration PEER_LIFETIME = Duration.ofHours(1);

    private final Bus bus;
    private final BiConsumer<String, State> output;
    private final Map<String, Long> shown = new HashMap<>();

    BusCounters(Bus bus, BiConsumer<String, State> output) {
        this.bus = bus;
        this.output = output;
    }

    /** The next poll shows the channel, changed or not. */
    synchronized void refresh(String channel) {
        shown.remove(channel);
    }

    synchronized void showChanges() {
        Ledger ledger = bus.ledger();
        count("received", ledger.received());
        count("sent", ledger.sent());
        count(
                "dropped",
                ledger.drops().values().stream().mapToLong(Long::longValue).sum());
        count("unacknowledged", ledger.dropped(DropReason.UNACKNOWLEDGED));
        List<Peers.Peer> peers = bus.peers();
        Instant since = Instant.ofEpochMilli(bus.scheduler().epochMillis()).minus(PEER_LIFETIME);
        count(
                "peers",
                peers.stream().filter(peer -> peer.lastHeard().isAfter(since)).count());
        if (!peers.isEmpty()
                && changed(
                        "last-heard",
                        peers.stream().mapToLong(Peers.Peer::packets).sum())) {
            output.accept(
                    "last-heard", new DateTimeType(peers.get(peers.size() - 1).lastHeard()));
        }
    }

    private void count(String channel, long count) {
        if (changed(channel, count)) {
            output.accept(channel, new DecimalType(count));
        }
    }

    private boolean changed(String channel, long count) {
        return !Objects.equals(shown.put(channel, count), count);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** The other gateways on this bus, and which of them use our broker. Use it under the bus lock. */
@NonNullByDefault
final class Neighbours {
    private static final int MAX_GATEWAYS = 64;

    /** @param socket where its heartbeats and relayed messages come from; null for a gateway of this node */
    private record Neighbour(Job job, @Nullable InetSocketAddress socket, boolean active) {}

    private final Job job;
    private final Map<String, Neighbour> onBus = RecentMap.of(MAX_GATEWAYS);
    private final Map<String, Boolean> atBroker = RecentMap.of(MAX_GATEWAYS);

    Neighbours(Job job) {
        this.job = job;
    }

    void heardOnBus(String id, Job itsJob, @Nullable InetSocketAddress socket, boolean active) {
        onBus.put(id, new Neighbour(itsJob, socket, active));
    }

    void heardAtBroker(String id) {
        atBroker.put(id, true);
    }

    boolean contains(String id) {
        return onBus.containsKey(id);
    }

    /** Whether it joins this bus to our broker by the same routes, so that only one of us may work. */
    boolean isPartner(String id) {
        Neighbour neighbour = onBus.get(id);
        return neighbour != null && neighbour.job().routes().equals(job.routes()) && sharesBroker(id, neighbour);
    }

    boolean isWorkingPartner(String id) {
        Neighbour neighbour = onBus.get(id);
        return neighbour != null && neighbour.active() && isPartner(id);
    }

    /** Whether a gateway with other routes works between this bus and our broker. */
    boolean hasRival() {
        return onBus.entrySet().stream()
                .anyMatch(entry -> entry.getValue().active()
                        && !entry.getValue().job().routes().equals(job.routes())
                        && sharesBroker(entry.getKey(), entry.getValue()));
    }

    /** Whether some neighbour names another broker, which may yet be ours. */
    boolean hasStrangers() {
        return onBus.entrySet().stream().anyMatch(entry -> !sharesBroker(entry.getKey(), entry.getValue()));
    }

    /** Whether all that comes from this socket was brought from our broker. One node's gateways share a socket. */
    boolean relaysOurBroker(@Nullable InetSocketAddress sender) {
        boolean found = false;
        for (Map.Entry<String, Neighbour> entry : onBus.entrySet()) {
            Neighbour neighbour = entry.getValue();
            if (Objects.equals(neighbour.socket(), sender)) {
                if (sharesBroker(entry.getKey(), neighbour)) {
                    found = true;
                } else if (neighbour.active()) {
                    return false;
                }
            }
        }
        return found;
    }

    private boolean sharesBroker(String id, Neighbour neighbour) {
        return neighbour.job().brokers().equals(job.brokers()) || atBroker.get(id) != null;
    }

    static void warnOfRival(Ledger ledger, String topic) {
        ledger.drop(
                DropReason.DUPLICATE,
                Neighbours.class,
                () -> "Stopped " + Printable.quote(topic)
                        + " from circulating: another gateway joins this bus to the same broker."
                        + " Give both the same routes, so that one stands by, or routes that do not overlap");
    }
}

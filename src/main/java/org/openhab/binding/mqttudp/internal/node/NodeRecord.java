/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;

/** One node's items as they were heard. A write looks like an answer, so it keeps track of who the node is. */
@NonNullByDefault
final class NodeRecord {

    private static final int MAX_CHARACTERS = 16_384;

    private record Report(String value, long atNanos) {}

    private final String id;
    private final long firstMillis;
    private Map<String, Report> items = new TreeMap<>();
    private InetSocketAddress sender;
    private long lastMillis;
    private boolean proven;

    /** What another socket sent last: a configurator's writes, or the first words of the restarted node. */
    private Map<String, Report> unproven = new TreeMap<>();

    private @Nullable InetSocketAddress stranger;

    NodeRecord(String id, InetSocketAddress sender, long millis) {
        this.id = id;
        this.sender = sender;
        firstMillis = millis;
        lastMillis = millis;
    }

    /** Whether the item has not been reported since that time. */
    boolean isOwed(String item, long sinceNanos) {
        Report report = items.get(item);
        return report == null || sinceNanos - report.atNanos() >= 0;
    }

    /**
     * @param isProof whether only the node itself would send this
     * @return whether it was the node that spoke
     */
    boolean note(String item, String value, InetSocketAddress from, boolean isProof, Scheduler clock) {
        Report report = new Report(value, clock.nanoTime());
        if (!from.equals(sender)) {
            if (!from.equals(stranger)) {
                stranger = from;
                unproven = new TreeMap<>();
            }
            put(unproven, item, report);
            if (!isProof && unproven.size() < Math.max(2, items.size())) {
                return false;
            }
            if (!isBelievable()) {
                items = new TreeMap<>();
            }
            unproven.forEach((name, earlier) -> put(items, name, earlier));
            sender = from;
            stranger = null;
        }
        put(items, item, report);
        proven |= isProof;
        lastMillis = clock.epochMillis();
        return true;
    }

    private static void put(Map<String, Report> reports, String item, Report report) {
        int size = item.length() + report.value().length();
        for (Map.Entry<String, Report> other : reports.entrySet()) {
            size += other.getKey().equals(item)
                    ? 0
                    : other.getKey().length() + other.getValue().value().length();
        }
        if (size <= MAX_CHARACTERS && (reports.size() < Node.MAX_ITEMS || reports.containsKey(item))) {
            reports.put(item, report);
        }
    }

    /** A single write to a node that is not there makes no node. */
    boolean isBelievable() {
        return proven || items.size() > 1;
    }

    Node describe(boolean regular) {
        Map<String, String> values = new TreeMap<>();
        items.forEach((item, report) -> values.put(item, report.value()));
        return new Node(
                id,
                sender,
                Collections.unmodifiableMap(values),
                Instant.ofEpochMilli(firstMillis),
                Instant.ofEpochMilli(lastMillis),
                regular);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The topics heard most lately. Thread-safe; a reader holds it only to copy. */
@NonNullByDefault
final class TopicTable {
    static final int CAPACITY = 20_000;
    static final int MAX_TOPIC = 256;
    static final int MAX_SENDERS = 6;

    private static final int MAX_VALUE_BYTES = 512;

    /** One sender's latest value, of which {@code value} is the start where {@code bytes} is larger. */
    record Latest(String topic, String from, byte[] value, int bytes, long at) {}

    /** @param senders the one heard last comes first */
    record Details(long count, double rate, List<Latest> senders, List<History.Point> history) {}

    private static final class Entry {
        final Activity activity = new Activity();
        final History history = new History();
        final ArrayDeque<Latest> senders = new ArrayDeque<>(1);
    }

    /** In the order of hearing. Looking at a topic must not change that. */
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private long forgotten;

    synchronized void add(String topic, byte[] payload, String from, long now) {
        if (topic.length() > MAX_TOPIC) {
            return;
        }
        Entry entry = entries.remove(topic);
        String name = entry == null ? topic : entry.senders.getFirst().topic();
        if (entry == null) {
            entry = new Entry();
            if (entries.size() == CAPACITY) {
                entries.remove(entries.keySet().iterator().next());
                forgotten++;
            }
        }
        entries.put(name, entry);
        entry.activity.heard(now);
        entry.history.add(payload, from, now);
        entry.senders.removeIf(latest -> latest.from().equals(from));
        if (entry.senders.size() == MAX_SENDERS) {
            entry.senders.removeLast();
        }
        entry.senders.addFirst(new Latest(name, from, startOf(payload), payload.length, now));
    }

    /** Cuts between characters, so that text stays text. */
    private static byte[] startOf(byte[] payload) {
        if (payload.length <= MAX_VALUE_BYTES) {
            return payload;
        }
        int end = MAX_VALUE_BYTES;
        while (end > MAX_VALUE_BYTES - 3 && (payload[end] & 0xc0) == 0x80) {
            end--;
        }
        return Arrays.copyOf(payload, end);
    }

    synchronized int size() {
        return entries.size();
    }

    /** How many topics had to make room for newer ones. */
    synchronized long forgotten() {
        return forgotten;
    }

    synchronized List<Latest> latest() {
        List<Latest> all = new ArrayList<>(entries.size());
        entries.values().forEach(entry -> all.add(entry.senders.getFirst()));
        return all;
    }

    synchronized @Nullable Details details(String topic, long now) {
        Entry entry = entries.get(topic);
        return entry == null
                ? null
                : new Details(
                        entry.activity.count(),
                        entry.activity.rate(now),
                        List.copyOf(entry.senders),
                        entry.history.points());
    }
}

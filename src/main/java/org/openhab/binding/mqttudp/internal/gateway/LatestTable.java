/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The newest values of a bounded number of topics. The one written longest ago makes room. */
@NonNullByDefault
final class LatestTable {
    static final int MAX_TOPICS = 20_000;
    static final long MAX_BYTES = 8 << 20;

    private final Map<String, Latest> oldestFirst = new LinkedHashMap<>();
    private final Consumer<Latest> onEvicted;
    private long bytes;

    LatestTable(Consumer<Latest> onEvicted) {
        this.onEvicted = onEvicted;
    }

    @Nullable
    Latest get(String topic) {
        return oldestFirst.get(topic);
    }

    /** An entry's size must not change while it is in the table. */
    void add(Latest latest) {
        oldestFirst.put(latest.topic, latest);
        bytes += latest.size();
        while (oldestFirst.size() > MAX_TOPICS || bytes > MAX_BYTES) {
            Latest oldest = oldestFirst.values().iterator().next();
            remove(oldest);
            onEvicted.accept(oldest);
        }
    }

    void remove(Latest latest) {
        if (oldestFirst.remove(latest.topic, latest)) {
            bytes -= latest.size();
        }
    }

    /** A copy, oldest first. */
    List<Latest> list() {
        return List.copyOf(oldestFirst.values());
    }
}

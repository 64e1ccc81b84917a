/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;

/**
 * A bounded map in which a storm of keys that come once cannot push out those that keep coming. It is not
 * thread-safe.
 */
@NonNullByDefault
final class StormProofMap<@NonNull V> {
    /** What comes again sooner belongs to the same occasion. */
    private static final long OCCASION = TimeUnit.SECONDS.toNanos(2);

    private record Newcomer<V>(V value, long since) {}

    private final Map<String, Newcomer<V>> newcomers;
    private final Map<String, V> regulars;
    private long changes;

    /** Holds so many newcomers, and as many regulars. */
    StormProofMap(int capacity) {
        newcomers = RecentMap.of(capacity);
        regulars = RecentMap.of(capacity);
    }

    /** Notes that the key came now, and gives its value. */
    V touch(String key, long now, Supplier<V> create) {
        @Nullable V regular = regulars.get(key);
        if (regular != null) {
            return regular;
        }
        Newcomer<V> newcomer = newcomers.get(key);
        if (newcomer == null) {
            newcomer = new Newcomer<>(create.get(), now);
            newcomers.put(key, newcomer);
            changes++;
        } else if (now - newcomer.since() >= OCCASION) {
            newcomers.remove(key);
            regulars.put(key, newcomer.value());
            changes++;
        }
        return newcomer.value();
    }

    /** Does not count as the key's coming. */
    @Nullable
    V peek(String key) {
        Newcomer<V> newcomer = newcomers.get(key);
        return newcomer == null ? regulars.get(key) : newcomer.value();
    }

    /** Grows whenever a key is new or becomes a regular. */
    long changes() {
        return changes;
    }

    /** @param describe gets each value, and whether it is a regular */
    <R> List<R> list(BiFunction<V, Boolean, R> describe) {
        List<R> all = new ArrayList<>();
        regulars.values().forEach(value -> all.add(describe.apply(value, true)));
        newcomers.values().forEach(newcomer -> all.add(describe.apply(newcomer.value(), false)));
        return all;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Values that wait outside the send queues, by topic, so that a chatty topic cannot hold up the others. */
@NonNullByDefault
final class Backlogs<@NonNull T> {
    private final Map<String, Deque<T>> byTopic = new LinkedHashMap<>();
    private int size;

    void add(String topic, T value) {
        Objects.requireNonNull(byTopic.computeIfAbsent(topic, unused -> new ArrayDeque<>()))
                .add(value);
        size++;
    }

    /** Whether it was there. */
    boolean remove(String topic, T value) {
        Deque<T> backlog = byTopic.get(topic);
        if (backlog == null || !backlog.remove(value)) {
            return false;
        }
        size--;
        if (backlog.isEmpty()) {
            byTopic.remove(topic);
        }
        return true;
    }

    Optional<T> takeOldest(String topic) {
        Deque<T> backlog = byTopic.get(topic);
        if (backlog == null) {
            return Optional.empty();
        }
        T oldest = backlog.getFirst();
        remove(topic, oldest);
        return Optional.of(oldest);
    }

    /** The topic that has had a backlog for longest. */
    Optional<String> oldestTopic() {
        return byTopic.keySet().stream().findFirst();
    }

    int size() {
        return size;
    }
}

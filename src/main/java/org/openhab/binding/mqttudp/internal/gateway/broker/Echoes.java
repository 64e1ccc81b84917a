/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;

/**
 * Our messages that the broker has yet to return. MQTT 3.1.1 cannot mark them, so each message excuses one equal arrival, so another client's
 * equal message still crosses. Time matters only where the broker took a message and then never returned it.
 */
@NonNullByDefault
final class Echoes {
    static final long PATIENCE = TimeUnit.SECONDS.toNanos(5);

    private static final int CAPACITY = 100_000;

    /** A message that should come back. */
    static final class Expected {
        final long number;
        final String topic;
        final long content;

        /** When the broker was known to have it. */
        @Nullable
        Long confirmedAt;

        /** Whether it was the newest of ours on its topic when it came back. */
        boolean wasNewest;

        private Expected(long number, BrokerMessage message) {
            this.number = number;
            topic = Fingerprints.key(message.topic());
            content = Fingerprints.of(message.payload());
        }
    }

    private final Scheduler clock;
    private final Set<Expected> oldestFirst = new LinkedHashSet<>();
    private final Map<String, Deque<Expected>> byTopic = new HashMap<>();
    private long newestReturned;
    private long returnedAt;

    Echoes(Scheduler clock) {
        this.clock = clock;
        returnedAt = clock.nanoTime();
    }

    /** @param number rises with each message */
    Expected expect(long number, BrokerMessage message) {
        forgetOverdue();
        Expected expected = new Expected(number, message);
        oldestFirst.add(expected);
        Objects.requireNonNull(byTopic.computeIfAbsent(expected.topic, unused -> new ArrayDeque<>(1)))
                .add(expected);
        return expected;
    }

    /** The message of ours that this arrival is the echo of, or null. */
    @Nullable
    Expected take(BrokerMessage arrival) {
        if (oldestFirst.isEmpty()) {
            return null;
        }
        forgetOverdue();
        Deque<Expected> candidates = byTopic.get(Fingerprints.key(arrival.topic()));
        if (candidates == null) {
            return null;
        }
        long content = Fingerprints.of(arrival.payload());
        for (Expected expected : candidates) {
            if (expected.content == content) {
                expected.wasNewest = expected == candidates.getLast();
                newestReturned = Math.max(newestReturned, expected.number);
                returnedAt = clock.nanoTime();
                forget(expected);
                return expected;
            }
        }
        return null;
    }

    void forget(Expected expected) {
        oldestFirst.remove(expected);
        Deque<Expected> ofTopic = byTopic.get(expected.topic);
        if (ofTopic != null && ofTopic.remove(expected) && ofTopic.isEmpty()) {
            byTopic.remove(expected.topic);
        }
    }

    /** A session that the broker kept may still hold echoes from the last connection. */
    void reconnected(boolean sessionPresent) {
        if (!sessionPresent) {
            oldestFirst.clear();
            byTopic.clear();
        }
        oldestFirst.forEach(expected -> expected.confirmedAt = clock.nanoTime());
    }

    private void forgetOverdue() {
        while (!oldestFirst.isEmpty()) {
            Expected oldest = oldestFirst.iterator().next();
            if (oldestFirst.size() < CAPACITY && !isOverdue(oldest)) {
                return;
            }
            forget(oldest);
        }
    }

    private boolean isOverdue(Expected expected) {
        long now = clock.nanoTime();
        Long confirmedAt = expected.confirmedAt;
        boolean waitsInLine = newestReturned < expected.number && now - returnedAt < PATIENCE;
        return confirmedAt != null && now - confirmedAt > PATIENCE && !waitsInLine;
    }
}

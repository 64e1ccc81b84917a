/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Values that are on their way through openHAB, each good for exactly one arrival. Not thread-safe. */
@NonNullByDefault
final class Expectations {
    /** Only clears out what never arrives; nothing is judged by time. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final int CAPACITY = 32_768;

    private record Expected(@Nullable Value value, Origin origin, long until) {}

    private final Deque<Expected> expected = new ArrayDeque<>(2);

    /** A null value stands for any. */
    void add(@Nullable Value value, Origin origin, long now, Duration patience) {
        while (!expected.isEmpty()
                && (expected.size() == CAPACITY || now - expected.getFirst().until() > 0)) {
            expected.removeFirst();
        }
        expected.add(new Expected(value, origin, now + patience.toNanos()));
    }

    /** Uses up the oldest expectation that fits; null if the value was not expected. */
    @Nullable
    Origin take(Value arrived, long now) {
        for (Iterator<Expected> all = expected.iterator(); all.hasNext(); ) {
            Expected next = all.next();
            Value value = next.value();
            if (now - next.until() > 0) {
                all.remove();
            } else if (value == null || Likeness.same(value, arrived)) {
                all.remove();
                return next.origin();
            }
        }
        return null;
    }
}

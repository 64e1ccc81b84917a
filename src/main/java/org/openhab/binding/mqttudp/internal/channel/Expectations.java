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
import java.util.function.Predicate;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Values that are on their way through openHAB, each good for exactly one arrival. Not thread-safe. */
@NonNullByDefault
final class Expectations {
    /** Only clears out what never arrives; nothing is judged by time. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final int CAPACITY = 32_768;

    private record Expected(@Nullable Value value, @Nullable Value otherForm, Origin origin, long until) {
        boolean fits(Value arrived) {
            Value one = value;
            Value other = otherForm;
            return one == null || Likeness.same(one, arrived) || other != null && Likeness.same(other, arrived);
        }
    }

    private final Deque<Expected> expected = new ArrayDeque<>(2);

    /** A null value stands for any. */
    void add(@Nullable Value value, Origin origin, long now, Duration patience) {
        add(new Expected(value, null, origin, now + patience.toNanos()), now);
    }

    private void add(Expected next, long now) {
        if (!isEmpty(now) && expected.size() == CAPACITY) {
            expected.removeFirst();
        }
        expected.add(next);
    }

    boolean isEmpty(long now) {
        while (!expected.isEmpty() && now - expected.getFirst().until() > 0) {
            expected.removeFirst();
        }
        return expected.isEmpty();
    }

    /** Moves the oldest expectation, if there is one, to where it fits this form too. */
    void passOldest(Expectations to, Value otherForm, long now, Duration patience) {
        if (!isEmpty(now)) {
            Expected oldest = expected.removeFirst();
            to.add(new Expected(oldest.value(), otherForm, oldest.origin(), now + patience.toNanos()), now);
        }
    }

    void dropOldest(long now) {
        if (!isEmpty(now)) {
            expected.removeFirst();
        }
    }

    /** Waits no longer than this for what is expected now. */
    void hurry(long now, Duration patience) {
        long limit = now + patience.toNanos();
        for (int left = expected.size(); left > 0; left--) {
            Expected next = expected.removeFirst();
            expected.add(
                    next.until() - limit > 0
                            ? new Expected(next.value(), next.otherForm(), next.origin(), limit)
                            : next);
        }
    }

    /** Uses up the oldest expectation that fits; null if the value was not expected. */
    @Nullable
    Origin take(Value arrived, long now) {
        for (Iterator<Expected> all = expected.iterator(); all.hasNext(); ) {
            Expected next = all.next();
            if (now - next.until() > 0) {
                all.remove();
            } else if (next.fits(arrived)) {
                all.remove();
                return next.origin();
            }
        }
        return null;
    }

    /** As {@link #take}, but gives up those that the value has overtaken: all, if it was not expected. */
    @Nullable
    Origin takeInOrder(Predicate<Value> fits, long now) {
        while (!isEmpty(now)) {
            Expected next = expected.removeFirst();
            Value value = next.value();
            if (value == null || fits.test(value)) {
                return next.origin();
            }
        }
        return null;
    }
}

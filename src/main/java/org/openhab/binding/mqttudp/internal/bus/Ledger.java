/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Counts packets and drops, and tells the user once about each drop that they can mend. Thread-safe. */
@NonNullByDefault
public final class Ledger {
    private static final int REMEMBERED_PER_REASON = 256;
    private static final int WARNING_BURST = 30;
    private static final double WARNINGS_PER_SECOND = 1.0 / 60;

    /** Where warnings and bugs go. The text is one printable line. */
    public interface Log {
        void warn(String message);

        void bug(String message, RuntimeException cause);
    }

    private record Warned(Map<Long, Boolean> subjects, TokenBucket budget) {}

    private final Scheduler clock;
    private final Log log;
    private final AtomicLong received = new AtomicLong();
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLongArray drops = new AtomicLongArray(DropReason.values().length);
    private final Map<DropReason, Warned> warned = new EnumMap<>(DropReason.class);

    Ledger(Scheduler clock, Log log) {
        this.clock = clock;
        this.log = log;
    }

    /** Datagrams from other nodes, dropped ones included. */
    public long received() {
        return received.get();
    }

    public long sent() {
        return sent.get();
    }

    public long dropped(DropReason reason) {
        return drops.get(reason.ordinal());
    }

    /** The counts that are not zero. */
    public Map<DropReason, Long> drops() {
        Map<DropReason, Long> counts = new EnumMap<>(DropReason.class);
        for (DropReason reason : DropReason.values()) {
            if (dropped(reason) > 0) {
                counts.put(reason, dropped(reason));
            }
        }
        return counts;
    }

    public void drop(DropReason reason) {
        drops.incrementAndGet(reason.ordinal());
    }

    /** Counts a drop and warns once for this reason and subject (a topic, a sender, a channel). */
    public void drop(DropReason reason, Object subject, Supplier<String> warning) {
        drop(reason);
        warn(reason, subject, warning);
    }

    void drop(DropReason reason, long count) {
        drops.addAndGet(reason.ordinal(), count);
    }

    void warn(DropReason reason, Object subject, Supplier<String> warning) {
        if (mayWarn(reason, subject)) {
            log.warn(warning.get());
        }
    }

    /** Counts what a bug lost, and logs it once for each kind of exception. */
    public void bug(String activity, RuntimeException cause) {
        drop(DropReason.INTERNAL_ERROR);
        if (mayWarn(DropReason.INTERNAL_ERROR, activity + cause.getClass().getName())) {
            log.bug("Unexpected failure while " + activity, cause);
        }
    }

    RefusedException refuse(DropReason reason, String topic, String cause) {
        String message = "Did not send " + Printable.quote(topic) + ": " + cause;
        drop(reason, topic, () -> message);
        return new RefusedException(reason, message);
    }

    private synchronized boolean mayWarn(DropReason reason, Object subject) {
        long now = clock.nanoTime();
        Warned soFar = warned.get(reason);
        if (soFar == null) {
            soFar = new Warned(
                    RecentMap.of(REMEMBERED_PER_REASON), new TokenBucket(WARNINGS_PER_SECOND, WARNING_BURST, now));
            warned.put(reason, soFar);
        }
        Long key = (long) subject.hashCode();
        if (soFar.subjects().get(key) != null || !soFar.budget().tryTake(now)) {
            return false;
        }
        soFar.subjects().put(key, true);
        return true;
    }

    /** After a change of settings, the user needs to hear what is still wrong. */
    synchronized void forgetWarnings() {
        warned.clear();
    }

    void countReceived() {
        received.incrementAndGet();
    }

    void countSent() {
        sent.incrementAndGet();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;

/** A clock that moves only when told to, running the tasks that fall due on the way. */
public final class ManualScheduler implements Scheduler {
    private static final long START_MILLIS =
            Instant.parse("2027-01-01T00:00:00Z").toEpochMilli();

    private record Timer(long due, long order, Runnable task) {}

    private final TreeSet<Timer> timers =
            new TreeSet<>(Comparator.comparingLong(Timer::due).thenComparingLong(Timer::order));
    // Not zero, and negative, as System.nanoTime() may be.
    private final long start = -TimeUnit.HOURS.toNanos(1);
    private long now = start;
    private long order;

    @Override
    public long nanoTime() {
        return now;
    }

    @Override
    public long epochMillis() {
        return START_MILLIS + TimeUnit.NANOSECONDS.toMillis(now - start);
    }

    @Override
    public Registration schedule(long delayNanos, Runnable task) {
        Timer timer = new Timer(now + Math.max(0, delayNanos), order++, task);
        timers.add(timer);
        return () -> timers.remove(timer);
    }

    public void runDue() {
        advance(Duration.ZERO);
    }

    public void advanceMillis(long millis) {
        advance(Duration.ofMillis(millis));
    }

    public void advance(Duration time) {
        long end = now + time.toNanos();
        while (!timers.isEmpty() && timers.first().due() <= end) {
            Timer timer = timers.pollFirst();
            now = timer.due();
            timer.task().run();
        }
        now = end;
    }

    public int pendingTimers() {
        return timers.size();
    }
}

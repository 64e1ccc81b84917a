/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.concurrent.atomic.AtomicBoolean;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Runs tasks under a lock. A task that is cancelled under that lock never runs afterwards. */
@NonNullByDefault
final class LockedScheduler implements Scheduler {
    private final Scheduler scheduler;
    private final Object lock;
    private final Ledger ledger;

    LockedScheduler(Scheduler scheduler, Object lock, Ledger ledger) {
        this.ledger = ledger;
        this.scheduler = scheduler;
        this.lock = lock;
    }

    @Override
    public long nanoTime() {
        return scheduler.nanoTime();
    }

    @Override
    public long epochMillis() {
        return scheduler.epochMillis();
    }

    @Override
    public Registration schedule(long delayNanos, Runnable task) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Registration timer = scheduler.schedule(delayNanos, () -> {
            synchronized (lock) {
                try {
                    if (!cancelled.get()) {
                        task.run();
                    }
                } catch (RuntimeException e) {
                    ledger.bug("running a timer", e);
                }
            }
        });
        return () -> {
            cancelled.set(true);
            timer.close();
        };
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.time.Duration;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Runs a task after a time of silence. Feeding it is cheap enough to do for every packet. Use it under the bus lock. */
@NonNullByDefault
public final class Watchdog {
    private final Scheduler scheduler;
    private final long silenceNanos;
    private final Runnable onSilence;
    private @Nullable Registration timer;
    private long fedAt;

    /** A silence of zero turns it off. */
    public Watchdog(Scheduler scheduler, Duration silence, Runnable onSilence) {
        this.scheduler = scheduler;
        this.silenceNanos = silence.toNanos();
        this.onSilence = onSilence;
    }

    /** Starts the time anew. After the task has run, the watchdog rests until it is fed again. */
    public void feed() {
        if (silenceNanos > 0) {
            fedAt = scheduler.nanoTime();
            if (timer == null) {
                timer = scheduler.schedule(silenceNanos, this::check);
            }
        }
    }

    public void stop() {
        Registration running = timer;
        timer = null;
        if (running != null) {
            running.close();
        }
    }

    private void check() {
        long left = fedAt + silenceNanos - scheduler.nanoTime();
        if (left > 0) {
            timer = scheduler.schedule(left, this::check);
        } else {
            timer = null;
            onSilence.run();
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Allows a steady rate after a burst. Not thread-safe. */
@NonNullByDefault
public final class TokenBucket {
    private final long nanosPerToken;
    private final long burst;
    private long fullAt;

    /** A rate of zero is unlimited. */
    public TokenBucket(double perSecond, long burst, long now) {
        this.nanosPerToken = perSecond == 0 ? 0 : (long) Math.ceil(TimeUnit.SECONDS.toNanos(1) / perSecond);
        this.burst = burst;
        this.fullAt = now;
    }

    public boolean isUnlimited() {
        return nanosPerToken == 0;
    }

    /** Nanoseconds until a token can be taken that leaves {@code reserve} others; zero if now. */
    public long delay(long now, long reserve) {
        return Math.max(0, fullAt - now - (burst - 1 - reserve) * nanosPerToken);
    }

    public void take(long now) {
        fullAt = now + Math.max(0, fullAt - now) + nanosPerToken;
    }

    public boolean tryTake(long now) {
        if (delay(now, 0) > 0) {
            return false;
        }
        take(now);
        return true;
    }
}

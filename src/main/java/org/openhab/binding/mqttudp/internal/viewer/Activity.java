/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** How often and how lately something was heard. Times are Unix milliseconds. */
@NonNullByDefault
final class Activity {
    private static final long MIN_WINDOW_MILLIS = 3_000;
    private static final int MIN_WINDOW_EVENTS = 4;

    private long count;
    private long lastAt;
    // The rate spans the previous window and the one that is filling.
    private long previousCount;
    private long previousAt;
    private long windowCount;
    private long windowAt;

    void heard(long now) {
        boolean afresh = count == 0 || hasStopped(now) && count - previousCount >= MIN_WINDOW_EVENTS;
        count++;
        lastAt = now;
        if (afresh || count - windowCount >= MIN_WINDOW_EVENTS && now - windowAt >= MIN_WINDOW_MILLIS) {
            previousCount = afresh ? count : windowCount;
            previousAt = afresh ? now : windowAt;
            windowCount = count;
            windowAt = now;
        }
    }

    long count() {
        return count;
    }

    long lastAt() {
        return lastAt;
    }

    /** Events a second; zero where there are too few to tell, or they have stopped. */
    double rate(long now) {
        if (count == previousCount || hasStopped(now)) {
            return 0;
        }
        // A burst within one second is that many a second, however short it was.
        return (count - previousCount) * 1000.0 / Math.max(1000, lastAt - previousAt);
    }

    private boolean hasStopped(long now) {
        long interval = (lastAt - previousAt) / Math.max(1, count - previousCount);
        return now - lastAt > Math.max(MIN_WINDOW_MILLIS, MIN_WINDOW_EVENTS * interval);
    }
}

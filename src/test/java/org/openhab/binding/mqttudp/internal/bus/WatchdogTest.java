/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.ManualScheduler;

class WatchdogTest {
    private final ManualScheduler clock = new ManualScheduler();
    private final AtomicInteger alarms = new AtomicInteger();
    private final Watchdog watchdog = new Watchdog(clock, Duration.ofSeconds(1), alarms::incrementAndGet);

    @Test
    void firesOnceAfterTheLastFeeding() {
        for (int i = 0; i < 5; i++) {
            watchdog.feed();
            clock.advanceMillis(999);
        }
        assertThat(alarms).hasValue(0);

        clock.advanceMillis(1);
        assertThat(alarms).hasValue(1);
        assertThat(clock.pendingTimers()).isZero();
    }

    @Test
    void neverFiresWhenStoppedOrOff() {
        watchdog.feed();
        watchdog.stop();
        new Watchdog(clock, Duration.ZERO, alarms::incrementAndGet).feed();

        clock.advanceMillis(5_000);

        assertThat(alarms).hasValue(0);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActivityTest {
    private final Activity activity = new Activity();
    private long now = 1_000_000;

    private void hear(int times, long everyMillis) {
        for (int i = 0; i < times; i++) {
            now += everyMillis;
            activity.heard(now);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 100, 2_000, 60_000, 3_600_000})
    void givesASteadyRateAlsoBetweenTwoMessages(long interval) {
        hear(5_000, interval);

        assertThat(activity.rate(now + interval)).isEqualTo(1000.0 / interval);
    }

    @Test
    void hasNoRateForOneMessageOrAfterTheyStop() {
        hear(1, 0);
        assertThat(activity.rate(now)).isZero();

        hear(5_000, 1);
        assertThat(activity.rate(now + 4_000)).isZero();
    }

    @Test
    void followsAChangeOfPace() {
        hear(10_000, 1);
        hear(10, 10_000);
        assertThat(activity.rate(now)).isEqualTo(0.1);

        hear(700, 10);
        assertThat(activity.rate(now)).isEqualTo(100);
    }
}

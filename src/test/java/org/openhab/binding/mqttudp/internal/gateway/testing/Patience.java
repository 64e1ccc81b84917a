/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;

import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** Waits long enough for a loaded machine, and no longer than it must. */
public final class Patience {
    private static final ConditionFactory WAIT =
            await().atMost(Duration.ofSeconds(40)).pollInterval(Duration.ofMillis(10));

    private Patience() {}

    public static void until(Callable<Boolean> condition) {
        WAIT.until(condition);
    }

    public static void eventually(ThrowingRunnable assertion) {
        WAIT.untilAsserted(assertion);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Time and timers, injected so that tests can set the clock. Tasks run one after another. */
@NonNullByDefault
public interface Scheduler {
    long nanoTime();

    long epochMillis();

    Registration schedule(long delayNanos, Runnable task);

    default void execute(Runnable task) {
        schedule(0, task);
    }
}

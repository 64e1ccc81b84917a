/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

/** The real clock, except that the network is checked every 50 ms, so that tests of recovery are quick. */
record HurriedScheduler(Scheduler real) implements Scheduler {
    @Override
    public long nanoTime() {
        return real.nanoTime();
    }

    @Override
    public long epochMillis() {
        return real.epochMillis();
    }

    @Override
    public Registration schedule(long delayNanos, Runnable task) {
        return real.schedule(delayNanos == Bus.NETWORK_CHECK_PERIOD ? 50_000_000 : delayNanos, task);
    }
}

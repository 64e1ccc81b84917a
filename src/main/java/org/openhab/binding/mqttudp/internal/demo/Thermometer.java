/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import java.util.Locale;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;

/** Reports the outside temperature, a little off from the others. */
@NonNullByDefault
final class Thermometer extends Device {
    private static final long PERIOD_MILLIS = 2_000;
    /** An unreliable one is silent for the last third of each minute since its start. */
    private static final int REPORTS_PER_CYCLE = 30;

    private static final int GOOD_REPORTS = 20;

    private final String topic;
    private final double offset;
    private final boolean reliable;
    private long ticks;

    Thermometer(String side, double offset, boolean reliable, Bus bus, Consumer<String> narrator) {
        super("Thermometer " + side, bus, narrator);
        topic = "outside/temp/" + side;
        this.offset = offset;
        this.reliable = reliable;
    }

    @Override
    void powerOn() {
        every(PERIOD_MILLIS, this::report);
    }

    private void report() {
        long phase = reliable ? 1 : ticks % REPORTS_PER_CYCLE;
        if (phase == GOOD_REPORTS) {
            say("fails and falls silent");
        } else if (phase == 0 && ticks > 0) {
            say("works again");
        }
        ticks++;
        if (phase < GOOD_REPORTS) {
            send(topic, String.format(Locale.ROOT, "%.1f", 12 + offset + 2 * wave(180) + 0.3 * wave(17 + 9 * offset)));
        }
    }
}

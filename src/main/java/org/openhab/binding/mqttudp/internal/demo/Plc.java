/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;

/** Drives the hall lamp's relay, and meters the power that the house draws. */
@NonNullByDefault
final class Plc extends Device {
    private static final String POWER = "house/power";
    private static final int LAMP_WATTS = 60;

    private boolean lampOn;

    Plc(Bus bus, Consumer<String> narrator) {
        super("PLC", bus, narrator);
    }

    @Override
    void powerOn() {
        listen(House.LIGHT, value -> {
            if (value.equals("ON") || value.equals("OFF")) {
                lampOn = value.equals("ON");
                say("heard " + value + " and switches the lamp");
            }
        });
        answer(House.LIGHT, () -> lampOn ? "ON" : "OFF");
        answer(POWER, this::watts);
        every(1_000, () -> send(POWER, watts()));
    }

    private String watts() {
        return Long.toString(Math.round(240 + 14 * wave(23) + 4 * wave(5) + (lampOn ? LAMP_WATTS : 0)));
    }
}

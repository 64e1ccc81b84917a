/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;

/** A push button with an indicator. It writes the topic that it reads, and so always knows what to send next. */
@NonNullByDefault
final class WallSwitch extends Device {
    private boolean on;

    WallSwitch(String name, Bus bus, Consumer<String> narrator) {
        super(name, bus, narrator);
    }

    @Override
    void powerOn() {
        listen(House.LIGHT, value -> {
            if (value.equals("ON") || value.equals("OFF")) {
                on = value.equals("ON");
                say("heard " + value + " and sets its indicator");
            }
        });
    }

    void press() {
        synchronized (bus) {
            on = !on;
            say("is pressed and sends " + House.LIGHT + " = " + (on ? "ON" : "OFF"));
            send(House.LIGHT, on ? "ON" : "OFF");
        }
    }
}

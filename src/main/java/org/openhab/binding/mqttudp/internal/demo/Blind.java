/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** A motor that takes UP, DOWN, STOP or a position, and reports where it is on the way: 0 is open, 100 closed. */
@NonNullByDefault
final class Blind extends Device {
    private static final String COMMAND = "den/blind/set";
    private static final String POSITION = "den/blind/position";
    private static final int CLOSED = 100;
    private static final int STEP = 5;

    private int position = 30;
    private int target = position;

    Blind(Bus bus, Consumer<String> narrator) {
        super("Blind", bus, narrator);
    }

    @Override
    void powerOn() {
        listen(COMMAND, this::obey);
        answer(POSITION, () -> Integer.toString(position));
        send(POSITION, Integer.toString(position));
        every(250, this::move);
    }

    private void obey(String command) {
        int wanted = switch (command) {
            case "UP" -> 0;
            case "DOWN" -> CLOSED;
            case "STOP" -> position;
            default -> command.matches("\\d{1,3}") ? Integer.parseInt(command) : -1;
        };
        if (wanted < 0 || wanted > CLOSED) {
            say("ignores " + Printable.quote(command) + ": it takes UP, DOWN, STOP or 0 to 100");
        } else {
            target = wanted;
            say("heard " + command + (target == position ? " and stands at " : " and moves to ") + target + "%");
        }
    }

    private void move() {
        if (position != target) {
            position += Math.max(-STEP, Math.min(STEP, target - position));
            send(POSITION, Integer.toString(position));
        }
    }
}

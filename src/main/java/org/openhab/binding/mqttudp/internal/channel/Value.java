/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.time.Instant;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Decimals;

/** A state or a command, free of openHAB's classes. */
@NonNullByDefault
public sealed interface Value {

    /** The values that are just a name. */
    enum Word implements Value {
        ON,
        OFF,
        OPEN,
        CLOSED,
        UP,
        DOWN,
        STOP,
        MOVE,
        INCREASE,
        DECREASE,
        PLAY,
        PAUSE,
        NEXT,
        PREVIOUS,
        REWIND,
        FASTFORWARD,
        NULL,
        UNDEF
    }

    /** @param unit a symbol such as °C, or empty */
    record Amount(BigDecimal number, String unit) implements Value {
        @Override
        public String toString() {
            return (Decimals.format(number) + " " + unit).strip();
        }
    }

    /** From 0 to 100. */
    record Percent(BigDecimal number) implements Value {
        @Override
        public String toString() {
            return Decimals.format(number) + " %";
        }
    }

    /** Any text. */
    record Text(String text) implements Value {
        @Override
        public String toString() {
            return text;
        }
    }

    /** Hue below 360; saturation and brightness from 0 to 100. */
    record Color(BigDecimal hue, BigDecimal saturation, BigDecimal brightness) implements Value {}

    /** A point in time. */
    record Moment(Instant instant) implements Value {}

    /** Degrees, and metres of altitude. */
    record Position(BigDecimal latitude, BigDecimal longitude, BigDecimal altitude) implements Value {}

    /** An image file. */
    record Picture(byte[] bytes, String mimeType) implements Value {}

    /** NULL or UNDEF: never a command. */
    default boolean isVoid() {
        return this == Word.NULL || this == Word.UNDEF;
    }

    /** Means a new value only together with the latest one. */
    default boolean isStep() {
        return this == Word.INCREASE || this == Word.DECREASE;
    }

    /** Does something each time, so a second one is no repeat. */
    default boolean isMovement() {
        return this instanceof Word word
                && switch (word) {
                    case INCREASE, DECREASE, UP, DOWN, STOP, NEXT, PREVIOUS -> true;
                    default -> false;
                };
    }
}

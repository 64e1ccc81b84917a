/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;
import org.openhab.binding.mqttudp.internal.channel.Value.Moment;
import org.openhab.binding.mqttudp.internal.channel.Value.Percent;
import org.openhab.binding.mqttudp.internal.channel.Value.Position;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;

/** Recognises a value in the forms that an Item gives it: ON as 100, UP as 0, a level as a colour's brightness. */
@NonNullByDefault
final class Likeness {
    static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** openHAB takes some numbers through a double. */
    private static final double TOLERANCE = 1e-14;

    private Likeness() {}

    /** Units are not compared, since openHAB adds and strips them. Convert {@code given} to the Item's unit first. */
    static boolean same(Value given, Value stored) {
        if (given instanceof Amount one && stored instanceof Amount other) {
            return close(one.number(), other.number());
        }
        if (given instanceof Color one && stored instanceof Color other) {
            return close(one.hue(), other.hue())
                    && close(one.saturation(), other.saturation())
                    && close(one.brightness(), other.brightness());
        }
        if (given instanceof Position one && stored instanceof Position other) {
            return close(one.latitude(), other.latitude())
                    && close(one.longitude(), other.longitude())
                    && close(one.altitude(), other.altitude());
        }
        if (given instanceof Moment one && stored instanceof Moment other) {
            return one.instant().toEpochMilli() == other.instant().toEpochMilli();
        }
        BigDecimal givenLevel = level(given);
        BigDecimal storedLevel = stored instanceof Word ? null : level(stored);
        return givenLevel != null && storedLevel != null ? close(givenLevel, storedLevel) : given.equals(stored);
    }

    /** Like {@link #same}, and also where a Switch Item shows a level as ON or OFF. */
    static boolean shownAs(Value given, Value stored) {
        BigDecimal level = level(given);
        return same(given, stored) || level != null && stored == (level.signum() > 0 ? Word.ON : Word.OFF);
    }

    /** Like {@link #same}, and also where a device has rounded a level or a colour to whole numbers. */
    static boolean confirmedBy(Value command, Value report) {
        if (command instanceof Color one && report instanceof Color other) {
            return roundsTo(one.hue(), other.hue())
                    && roundsTo(one.saturation(), other.saturation())
                    && roundsTo(one.brightness(), other.brightness());
        }
        return same(command, report)
                || command instanceof Percent given
                        && report instanceof Percent taken
                        && roundsTo(given.number(), taken.number());
    }

    private static boolean roundsTo(BigDecimal one, BigDecimal other) {
        return one.subtract(other).abs().compareTo(BigDecimal.ONE) < 0;
    }

    /** The value from 0 to 100, or null if it has no such meaning. */
    static @Nullable BigDecimal level(@Nullable Value value) {
        if (value instanceof Percent percent) {
            return percent.number();
        }
        if (value instanceof Color color) {
            return color.brightness();
        }
        if (value == Word.ON || value == Word.DOWN) {
            return HUNDRED;
        }
        return value == Word.OFF || value == Word.UP ? BigDecimal.ZERO : null;
    }

    private static boolean close(BigDecimal one, BigDecimal other) {
        return one.compareTo(other) == 0
                || Math.abs(one.doubleValue() - other.doubleValue())
                        < TOLERANCE * Math.max(1, Math.abs(one.doubleValue()));
    }
}

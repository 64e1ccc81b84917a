/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.math.BigDecimal;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Numbers as devices and people write them, and as we write them, whatever the system's locale. */
@NonNullByDefault
public final class Decimals {
    /** With these limits no number, however written, is costly to convert or print. */
    private static final int MAX_LENGTH = 400;

    private static final int MAX_SCALE = 400;
    private static final Pattern THOUSANDS_OR_FRACTION = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    private Decimals() {}

    /** @throws NumberFormatException whose message completes a sentence about the text */
    public static BigDecimal parse(String text) {
        if (text.indexOf(',') >= 0 && THOUSANDS_OR_FRACTION.matcher(text).matches()) {
            throw new NumberFormatException("is ambiguous: its comma may mark thousands or a fraction. Use a point");
        }
        BigDecimal number = null;
        try {
            number = text.length() > MAX_LENGTH
                    ? null
                    : new BigDecimal(text.replace(',', '.').replace('−', '-'));
        } catch (NumberFormatException e) {
            // Reported below, in our words.
        }
        if (number == null) {
            throw new NumberFormatException("is not a number");
        }
        if (Math.abs((long) number.scale()) > MAX_SCALE) {
            throw new NumberFormatException("is too large or too small a number");
        }
        return number;
    }

    /** Without exponent or trailing zeros. */
    public static String format(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Decimals;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;

/** Reads the numbers in payloads. */
@NonNullByDefault
public final class Quantities {
    private static final int MAX_UNIT_LENGTH = 16;
    private static final Pattern NOT_A_NUMBER = Pattern.compile("[+-]?nan", Pattern.CASE_INSENSITIVE);

    private Quantities() {}

    /** Reads a number and whatever unit follows it, known or not. */
    public static Amount parse(String text) throws ValueException {
        int end = 0;
        while (end < text.length() && (isPartOfNumber(text.charAt(end)) || isExponent(text, end))) {
            end++;
        }
        String unit = text.substring(end).replace('\u00a0', ' ').strip();
        // "1 000" and "12:30" are no number with a unit.
        if (unit.length() > MAX_UNIT_LENGTH || !unit.isEmpty() && !isUnitStart(unit.charAt(0))) {
            throw new ValueException("is not a number");
        }
        return new Amount(number(text.substring(0, end)), unit);
    }

    static BigDecimal number(String text) throws ValueException {
        try {
            return Decimals.parse(text);
        } catch (NumberFormatException e) {
            throw new ValueException(String.valueOf(e.getMessage()));
        }
    }

    /** Reads numbers between commas. */
    static List<BigDecimal> list(String text, int fewest, int most, String form) throws ValueException {
        String[] parts = text.split(",", most + 1);
        if (parts.length < fewest || parts.length > most) {
            throw new ValueException("does not have the form " + form);
        }
        List<BigDecimal> numbers = new ArrayList<>();
        for (String part : parts) {
            numbers.add(number(part.strip()));
        }
        return numbers;
    }

    static BigDecimal within(BigDecimal number, long min, long max) throws ValueException {
        return within(number, BigDecimal.valueOf(min), BigDecimal.valueOf(max));
    }

    static BigDecimal within(BigDecimal number, BigDecimal min, BigDecimal max) throws ValueException {
        if (number.compareTo(min) < 0 || number.compareTo(max) > 0) {
            throw new ValueException("is outside " + Decimals.format(min) + " to " + Decimals.format(max));
        }
        return number;
    }

    /** Reads a level from 0 to 100, with or without a percent sign. */
    static BigDecimal percentage(Amount amount) throws ValueException {
        if (!amount.unit().isEmpty() && !"%".equals(amount.unit())) {
            throw new ValueException("has a unit other than %");
        }
        return within(amount.number(), 0, 100);
    }

    static boolean startsLikeNumber(String text) {
        return !text.isEmpty() && isPartOfNumber(text.charAt(0));
    }

    public static boolean isNotANumber(String text) {
        return text.length() <= 4
                && !Character.isDigit(text.isEmpty() ? '0' : text.charAt(0))
                && NOT_A_NUMBER.matcher(text).matches();
    }

    private static boolean isPartOfNumber(char c) {
        return c >= '0' && c <= '9' || c == '.' || c == ',' || c == '-' || c == '+' || c == '−';
    }

    private static boolean isExponent(String text, int at) {
        return at > 0
                && Character.toLowerCase(text.charAt(at)) == 'e'
                && at + 1 < text.length()
                && isPartOfNumber(text.charAt(at + 1));
    }

    private static boolean isUnitStart(char c) {
        return Character.isLetter(c) || "%°℃℉‰€$".indexOf(c) >= 0;
    }
}

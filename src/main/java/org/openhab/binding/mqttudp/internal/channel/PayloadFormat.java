/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Decimals;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/**
 * A {@code formatBeforePublish} pattern. Each placeholder gets its number in the form that it needs, so {@code %d}
 * rounds, and the system's locale plays no part.
 */
@NonNullByDefault
final class PayloadFormat {
    static final PayloadFormat PLAIN = new PayloadFormat("%s");

    private static final String PARAMETER = "formatBeforePublish";
    private static final Pattern PLACEHOLDER =
            Pattern.compile("%(?:(\\d{1,2})\\$|(<))?([-#+ 0,(]*\\d{0,3}(?:\\.\\d{1,2})?)([tT]?[a-zA-Z%])?");

    private final String pattern;

    private PayloadFormat(String pattern) {
        this.pattern = pattern;
    }

    /** @param sample a value of the channel's, on which the pattern is tried */
    static PayloadFormat of(Parameters parameters, Codec.Written sample) throws SettingException {
        String pattern = parameters.text(PARAMETER, PLAIN.pattern);
        if (pattern.equals(PLAIN.pattern)) {
            return PLAIN;
        }
        PayloadFormat format = new PayloadFormat(
                pattern.replace("%unit%", parameters.text("unit").replace("%", "%%")));
        try {
            format.apply(sample);
        } catch (ValueException e) {
            throw parameters.wrong(PARAMETER, "is not a format for this channel's values; write a percent sign as %%");
        }
        return format;
    }

    String apply(Codec.Written value) throws ValueException {
        if (this == PLAIN) {
            return value.text();
        }
        // A lone %s stands for the whole value, also where that has three parts.
        boolean whole = PLACEHOLDER
                .matcher(pattern.replace("%%", ""))
                .results()
                .map(found -> found.group())
                .toList()
                .equals(List.of("%s"));
        StringBuilder out = new StringBuilder();
        Matcher placeholder = PLACEHOLDER.matcher(pattern);
        int next = 0;
        int index = 0;
        try {
            while (placeholder.find()) {
                String conversion = Objects.requireNonNullElse(placeholder.group(4), "");
                String position = placeholder.group(1);
                Object argument = "";
                if (!"%".equals(conversion) && !"n".equals(conversion)) {
                    index = position != null
                            ? Integer.parseInt(position) - 1
                            : placeholder.group(2) != null ? index : next++;
                    argument = whole ? value.text() : fitted(value, index, conversion);
                }
                String text = String.format(Locale.ROOT, "%" + placeholder.group(3) + conversion, argument);
                placeholder.appendReplacement(out, Matcher.quoteReplacement("n".equals(conversion) ? "\n" : text));
            }
        } catch (IllegalFormatException | IndexOutOfBoundsException | NumberFormatException e) {
            throw new ValueException("does not fit " + PARAMETER);
        }
        return placeholder.appendTail(out).toString();
    }

    private static Object fitted(Codec.Written value, int index, String conversion) {
        Object argument = Objects.requireNonNull(value.arguments().get(index));
        return switch (conversion) {
            case "d", "x", "X", "o" ->
                number(argument).setScale(0, RoundingMode.HALF_UP).toBigInteger();
            case "f", "e", "E", "g", "G" -> number(argument);
            case "s", "S" -> argument instanceof BigDecimal number ? Decimals.format(number) : value.text();
            default -> argument;
        };
    }

    private static BigDecimal number(Object argument) {
        return argument instanceof BigDecimal number
                ? number
                : Decimals.parse(String.valueOf(argument).strip());
    }
}

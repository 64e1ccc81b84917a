/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/** Reads settings as people type them: in quotes or not, in any letter case, with stray spaces. */
@NonNullByDefault
public final class Parameters {
    private static final long MAX_SECONDS = TimeUnit.DAYS.toSeconds(366);

    private final Map<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> unread = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    public Parameters(Map<String, ? extends @Nullable Object> given) {
        given.forEach((name, value) -> {
            if (value != null) {
                values.put(name, value);
                unread.add(name);
            }
        });
    }

    /** The names that were given but never asked for: most likely typing errors. */
    public Set<String> unread() {
        return Collections.unmodifiableSet(unread);
    }

    /** The value with its spaces, for those in which they count; empty if it is not set. */
    public String verbatim(String name) {
        unread.remove(name);
        Object value = values.get(name);
        if (value instanceof BigDecimal number) {
            return Decimals.format(number);
        }
        return value == null ? "" : value.toString();
    }

    /** Empty if it is not set. */
    public String text(String name) {
        return verbatim(name).strip();
    }

    public String text(String name, String fallback) {
        String text = text(name);
        return text.isEmpty() ? fallback : text;
    }

    /** The entries of a list, or the lines of a text. */
    public List<String> lines(String name) {
        String text = text(name);
        Stream<String> entries = values.get(name) instanceof Collection<?> list
                ? list.stream().map(entry -> String.valueOf(entry))
                : Stream.of(text);
        return entries.flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** The entries of a list, also where one text holds several between commas or spaces. */
    public List<String> words(String name) {
        return lines(name).stream()
                .flatMap(line -> Stream.of(line.split("[,;\\s]+")))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public boolean flag(String name, boolean fallback) throws SettingException {
        return switch (text(name).toLowerCase(Locale.ROOT)) {
            case "" -> fallback;
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw wrong(name, "is neither true nor false");
        };
    }

    public @Nullable BigDecimal decimal(String name) throws SettingException {
        String text = text(name);
        try {
            return text.isEmpty() ? null : Decimals.parse(text);
        } catch (NumberFormatException e) {
            throw wrong(name, String.valueOf(e.getMessage()));
        }
    }

    public BigDecimal decimal(String name, BigDecimal fallback) throws SettingException {
        BigDecimal value = decimal(name);
        return value == null ? fallback : value;
    }

    public int integer(String name, int fallback, int min, int max) throws SettingException {
        double value = decimal(name, BigDecimal.valueOf(fallback)).doubleValue();
        if (value != Math.rint(value) || value < min || value > max) {
            throw wrong(name, "is not a whole number from " + min + " to " + max);
        }
        return (int) value;
    }

    /** A time in seconds, with fractions; zero if it is not set. */
    public Duration seconds(String name) throws SettingException {
        double value = decimal(name, BigDecimal.ZERO).doubleValue();
        if (value < 0 || value > MAX_SECONDS) {
            throw wrong(name, "is not a number of seconds from 0 to " + MAX_SECONDS);
        }
        return Duration.ofMillis((long) Math.ceil(value * 1000));
    }

    public <E extends Enum<E>> E option(String name, E fallback) throws SettingException {
        String text = text(name, fallback.name());
        Set<E> options = EnumSet.allOf(fallback.getDeclaringClass());
        for (E option : options) {
            if (option.name().equalsIgnoreCase(text)) {
                return option;
            }
        }
        throw wrong(name, "is not one of " + options.toString().toLowerCase(Locale.ROOT));
    }

    public @Nullable TopicFilter filter(String name) throws SettingException {
        String text = text(name);
        if (text.isEmpty()) {
            return null;
        }
        String fault = TopicFilter.fault(text);
        if (fault != null) {
            throw wrong(name, "is not a topic filter: " + fault);
        }
        return new TopicFilter(text);
    }

    /** A topic to send to; empty if it is not set. */
    public String topic(String name) throws SettingException {
        String text = text(name);
        String fault = text.isEmpty() ? null : Topics.nameFault(text);
        if (fault != null) {
            throw wrong(name, "is wrong: " + fault);
        }
        return text;
    }

    /** An error that shows the parameter with its value; never use it for a secret. */
    public SettingException wrong(String name, String cause) {
        return new SettingException(name + " " + Printable.quote(text(name)) + " " + cause);
    }
}

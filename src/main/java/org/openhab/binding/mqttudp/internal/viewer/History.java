/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Decimals;

/** A topic's latest numbers: for each sender, the last one of each second. */
@NonNullByDefault
final class History {
    static final int CAPACITY = 60;

    private static final int MAX_NUMBER_BYTES = 32;
    /** A number, perhaps padded or with a unit. */
    private static final Pattern NUMBER =
            Pattern.compile("\\s*+([+-]?\\d++(?:[.,]\\d++)?+(?:[eE][+-]?\\d{1,2})?+) ?[^\\d\\s.,:/-]{0,5}[\\s\\x00]*");

    /** @param from the sender's label */
    record Point(long at, double value, String from) {}

    private final ArrayDeque<Point> points = new ArrayDeque<>(0);

    void add(byte[] payload, String from, long now) {
        if (payload.length > MAX_NUMBER_BYTES) {
            return;
        }
        Matcher number = NUMBER.matcher(new String(payload, UTF_8));
        if (!number.matches()) {
            return;
        }
        double value;
        try {
            value = Decimals.parse(Objects.requireNonNull(number.group(1))).doubleValue();
        } catch (NumberFormatException ambiguous) {
            return;
        }
        for (Iterator<Point> newestFirst = points.descendingIterator(); newestFirst.hasNext(); ) {
            Point point = newestFirst.next();
            if (point.at() / 1000 != now / 1000) {
                break;
            }
            if (point.from().equals(from)) {
                newestFirst.remove();
                break;
            }
        }
        if (points.size() == CAPACITY) {
            points.removeFirst();
        }
        points.addLast(new Point(now, value, from));
    }

    List<Point> points() {
        return List.copyOf(points);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Decimals;

/** A configured payload, such as {@code on} or {@code nullValue}. It matches in any letter case, and as a number. */
@NonNullByDefault
record Marker(String text, @Nullable BigDecimal number) {
    static final Marker UNSET = new Marker("", null);

    static Marker of(String text) {
        return text.isEmpty() ? UNSET : new Marker(text, numberOrNull(text));
    }

    boolean isSet() {
        return !text.isEmpty();
    }

    boolean matches(String payload) {
        BigDecimal own = number;
        if (own == null) {
            return isSet() && text.equalsIgnoreCase(payload);
        }
        BigDecimal other = numberOrNull(payload);
        return other != null && own.compareTo(other) == 0;
    }

    private static @Nullable BigDecimal numberOrNull(String text) {
        try {
            return Quantities.startsLikeNumber(text) ? Decimals.parse(text) : null;
        } catch (NumberFormatException e) {
            return null;
        }
    }
}

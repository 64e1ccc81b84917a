/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Makes text from the network or a user safe for one line of a log, a status or a terminal. */
@NonNullByDefault
public final class Printable {
    private static final int QUOTE_LIMIT = 130;

    private Printable() {}

    /** Writes control, line-breaking and direction-changing characters as escapes. */
    public static String escape(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (isUnsafe(c)) {
                        out.append("\\u").append(HexFormat.of().toHexDigits(c));
                    } else {
                        out.append(c);
                    }
                }
            }
        }
        return out.toString();
    }

    /** Escaped, shortened and in quotes, for use inside a message. */
    public static String quote(String text) {
        if (text.length() <= QUOTE_LIMIT) {
            return "'" + escape(text) + "'";
        }
        int end = Character.isLowSurrogate(text.charAt(QUOTE_LIMIT)) ? QUOTE_LIMIT - 1 : QUOTE_LIMIT;
        return "'" + escape(text.substring(0, end)) + "…'";
    }

    public static String quote(byte[] payload) {
        return quote(new String(payload, UTF_8));
    }

    private static boolean isUnsafe(char c) {
        return Character.isISOControl(c)
                || c == 0x061c
                || c == 0x200e
                || c == 0x200f
                || c >= 0x2028 && c <= 0x202e
                || c >= 0x2066 && c <= 0x2069;
    }
}

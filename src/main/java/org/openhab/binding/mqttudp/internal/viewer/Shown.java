/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.HexFormat;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Utf8;

/** Text from the network as the page shows it: on one line, with nothing invisible that could mislead. */
@NonNullByDefault
final class Shown {
    static final String OURSELVES = "this viewer";

    private Shown() {}

    /** Bytes that are not UTF-8 appear as {@code \xNN}. */
    static String payload(byte[] payload, int maxCharacters) {
        String text = Utf8.decode(payload);
        return text(
                text != null
                        ? text
                        : HexFormat.of()
                                .withPrefix("\\x")
                                .formatHex(payload, 0, Math.min(payload.length, maxCharacters)),
                maxCharacters);
    }

    static String text(String text, int maxCharacters) {
        if (text.length() <= maxCharacters) {
            return Printable.escape(text);
        }
        int end = Character.isLowSurrogate(text.charAt(maxCharacters)) ? maxCharacters - 1 : maxCharacters;
        return Printable.escape(text.substring(0, end)) + "…";
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Strict UTF-8, since a replacement character would change a topic or a value unnoticed. */
@NonNullByDefault
public final class Utf8 {
    private Utf8() {}

    /** The text, or null where the bytes are not UTF-8. */
    public static @Nullable String decode(byte[] bytes) {
        return decode(bytes, 0, bytes.length);
    }

    public static @Nullable String decode(byte[] bytes, int offset, int length) {
        String text = new String(bytes, offset, length, UTF_8);
        boolean faithful = text.indexOf('\uFFFD') < 0
                || ByteBuffer.wrap(bytes, offset, length).equals(UTF_8.encode(text));
        return faithful ? text : null;
    }
}

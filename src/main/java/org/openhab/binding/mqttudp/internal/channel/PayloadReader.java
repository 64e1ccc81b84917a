/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLConnection;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Conversions.Transformation;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;
import org.openhab.binding.mqttudp.internal.protocol.Utf8;

/** The way in for one channel: bytes to text, then its transformation, its markers and its codec. */
@NonNullByDefault
final class PayloadReader {
    private final Codec codec;
    private final @Nullable Transformation transformation;
    private final Marker nullValue;
    private final Marker ignoreValue;

    PayloadReader(Codec codec, Parameters parameters, Conversions conversions) throws SettingException {
        this.codec = codec;
        transformation = conversions.transformation(parameters, "transformationPattern");
        nullValue = Marker.of(parameters.text("nullValue"));
        ignoreValue = Marker.of(parameters.text("ignoreValue"));
    }

    @Nullable
    Transformation transformation() {
        return transformation;
    }

    /** The payload without the terminator or unused buffer of a C sender. */
    static String text(byte[] payload) throws ValueException {
        int length = payload.length;
        while (length > 0 && payload[length - 1] == 0) {
            length--;
        }
        String text = Utf8.decode(payload, 0, length);
        if (text == null) {
            throw new ValueException("is not UTF-8");
        }
        return text;
    }

    static Value picture(byte[] payload) {
        try {
            String type = URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(payload));
            // Never text/html or the like: the UI would be given a page from the network.
            boolean isImage = type != null && type.startsWith("image/");
            return payload.length == 0
                    ? Word.NULL
                    : new Value.Picture(payload, isImage ? String.valueOf(type) : "application/octet-stream");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isIgnored(String text) {
        return ignoreValue.matches(text.strip());
    }

    /** Reads text that the transformation, if any, has already seen. */
    Value read(String text) throws ValueException {
        String bare = text.strip();
        if (nullValue.matches(bare)) {
            return Word.NULL;
        }
        if (codec.takesTextAsItIs()) {
            return codec.parse(text);
        }
        if (bare.isEmpty() || "NULL".equalsIgnoreCase(bare)) {
            return Word.NULL;
        }
        return "UNDEF".equalsIgnoreCase(bare) ? Word.UNDEF : codec.parse(bare);
    }
}

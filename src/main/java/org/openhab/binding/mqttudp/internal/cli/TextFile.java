/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Utf8;

/** Reads a small UTF-8 file as editors save it. */
@NonNullByDefault
final class TextFile {
    private TextFile() {}

    /** @param what begins a message about the file */
    static String read(Path file, String what, int maxBytes) throws SettingException {
        byte[] bytes;
        try (InputStream input = Files.newInputStream(file)) {
            bytes = input.readNBytes(maxBytes + 1);
        } catch (IOException e) {
            throw new SettingException(
                    what + " " + file + (Files.exists(file) ? " cannot be read" : " does not exist"));
        }
        if (bytes.length > maxBytes) {
            throw new SettingException(what + " " + file + " is too large: it has more than " + maxBytes + " bytes");
        }
        String text = Utf8.decode(bytes);
        if (text == null || text.indexOf('\0') >= 0) {
            throw new SettingException(what + " " + file + " is not UTF-8 text. Save it as UTF-8");
        }
        return text.replaceFirst("^\uFEFF", "");
    }
}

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
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Utf8;

/** Reads a signing key as editors save it. What could be read in two ways is refused, since a wrong key is silent. */
@NonNullByDefault
final class KeyFile {
    private static final int MAX_BYTES = 4_096;

    private KeyFile() {}

    static String read(Path file) throws SettingException {
        byte[] bytes;
        try (InputStream input = Files.newInputStream(file)) {
            bytes = input.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw wrong(file, Files.exists(file) ? "cannot be read" : "does not exist");
        }
        if (bytes.length > MAX_BYTES) {
            throw wrong(file, "is too large to hold a key");
        }
        String text = Utf8.decode(bytes);
        if (text == null || text.indexOf('\0') >= 0) {
            throw wrong(file, "is not UTF-8 text. Save it as UTF-8");
        }
        List<String> lines = text.replaceFirst("^\uFEFF", "")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        if (lines.size() != 1) {
            throw wrong(file, lines.isEmpty() ? "is empty" : "has " + lines.size() + " lines. Leave only the key");
        }
        String key = lines.get(0);
        if (key.matches("(?s)\\h.*|.*\\h")) {
            throw wrong(
                    file,
                    "has a space before or after the key. Remove it, or give such a key in " + BusOptions.KEY_VARIABLE);
        }
        return key;
    }

    private static SettingException wrong(Path file, String cause) {
        return new SettingException("The key file " + file + " " + cause);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.nio.file.Path;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/** Reads a secret as editors save it. What could be read in two ways is refused, since a wrong key is silent. */
@NonNullByDefault
final class KeyFile {
    private static final int MAX_BYTES = 4_096;

    private KeyFile() {}

    static String read(Path file) throws SettingException {
        return read(file, "key", BusOptions.KEY_VARIABLE);
    }

    /**
     * @param noun what the secret is called
     * @param variable the environment variable that may hold it instead
     */
    static String read(Path file, String noun, String variable) throws SettingException {
        String what = "The " + noun + " file";
        List<String> lines = TextFile.read(file, what, MAX_BYTES)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        if (lines.size() != 1) {
            throw new SettingException(what + " " + file
                    + (lines.isEmpty() ? " is empty" : " has " + lines.size() + " lines. Leave only the " + noun));
        }
        String secret = lines.get(0);
        if (secret.matches("(?s)\\h.*|.*\\h")) {
            throw new SettingException(what + " " + file + " has a space before or after the " + noun
                    + ". Remove it, or give such a " + noun + " in " + variable);
        }
        return secret;
    }
}

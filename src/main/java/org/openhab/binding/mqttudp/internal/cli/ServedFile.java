/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.SafeSubset;

/** Reads a properties file of topics and their values. What could be read in two ways is refused. */
@NonNullByDefault
final class ServedFile {
    /** Properties end a key at a space or a colon too, which whoever writes "living room/temp=5" does not expect. */
    private static final Pattern CUT_KEY =
            Pattern.compile("(?:[^\\\\=:\\s]|\\\\.)++(?:\\s++[^=:\\s]|\\s*+:\\S)[^=]*+=.*");

    /** Properties drop a backslash that escapes nothing, which whoever writes a path or a password does not expect. */
    private static final Pattern STRAY_BACKSLASH = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\[^\\\\tnrfu=:#!\\s]");

    private final Path file;
    private final boolean longPackets;
    private final Map<String, String> values = new LinkedHashMap<>();
    private int lineNumber;

    private ServedFile(Path file, boolean longPackets) {
        this.file = file;
        this.longPackets = longPackets;
    }

    /** Values by topic, each of which can be sent. */
    static Map<String, String> read(Path file, boolean longPackets) throws SettingException {
        ServedFile served = new ServedFile(file, longPackets);
        served.readLines(TextFile.read(file, "The file", 1 << 20).lines().iterator());
        if (served.values.isEmpty()) {
            throw new SettingException("The file " + file + " has no line of the form topic=value");
        }
        return served.values;
    }

    private void readLines(Iterator<String> lines) throws SettingException {
        while (lines.hasNext()) {
            String line = trim(lines.next());
            lineNumber++;
            if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) {
                continue;
            }
            StringBuilder entry = new StringBuilder(line);
            while (endsInEscape(line, line.length()) && lines.hasNext()) {
                line = trim(lines.next());
                lineNumber++;
                entry.append('\n').append(line);
            }
            add(entry.toString());
        }
    }

    /** A space at the end of a line cannot be seen, so it counts only after a backslash. */
    private static String trim(String line) {
        int end = line.stripTrailing().length();
        return line.substring(0, end < line.length() && endsInEscape(line, end) ? end + 1 : end)
                .stripLeading();
    }

    private static boolean endsInEscape(String line, int end) {
        int start = end;
        while (start > 0 && line.charAt(start - 1) == '\\') {
            start--;
        }
        return (end - start) % 2 == 1;
    }

    private void add(String entry) throws SettingException {
        if (CUT_KEY.matcher(entry).matches()) {
            throw wrong("the topic would end at its first space or colon. Put a backslash before each");
        }
        if (entry.indexOf('=') < 0 && entry.indexOf(':') < 0) {
            throw wrong(Printable.quote(entry) + " does not have the form topic=value");
        }
        if (STRAY_BACKSLASH.matcher(entry).find()) {
            throw wrong("a backslash would be lost. Write \\\\ for each");
        }
        Properties one = new Properties();
        try {
            one.load(new StringReader(entry));
        } catch (IOException | IllegalArgumentException e) {
            throw wrong("\\u is not followed by four hexadecimal digits. Write \\\\ for a backslash");
        }
        for (String topic : one.stringPropertyNames()) {
            String value = one.getProperty(topic, "");
            Packet answer = Packet.publish(topic, value.getBytes(UTF_8), 0, true);
            String fault = SafeSubset.contentFault(answer);
            fault = fault == null ? SafeSubset.lengthFault(answer, longPackets) : fault;
            if (fault != null) {
                throw wrong(fault);
            }
            String earlier = values.put(topic, value);
            if (earlier != null && !earlier.equals(value)) {
                throw wrong(Printable.quote(topic) + " already has another value");
            }
        }
    }

    private SettingException wrong(String cause) {
        return new SettingException(file + ", line " + lineNumber + ": " + cause);
    }
}

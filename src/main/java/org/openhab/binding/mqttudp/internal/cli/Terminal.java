/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Standard output and error. Every line is escaped, so text from the network cannot steer a terminal. */
@NonNullByDefault
final class Terminal {
    static final Ledger.Log LOG = new Ledger.Log() {
        @Override
        public void warn(String message) {
            error(message);
        }

        @Override
        public void bug(String message, RuntimeException cause) {
            error(message + ": " + cause);
        }
    };

    /** The bus names the bridge's parameters, which are options here. Quoted text is the user's, and stays. */
    private static final Pattern PARAMETER =
            Pattern.compile("'[^']*'|\\b(sendRate|longPackets|allowedSenders|networkInterface|requireTimestamp"
                    + "|caFile|certFile|certKeyFile|clientId|keepAlive|mqttVersion|statusTopic|suppressRepeats)\\b");

    private static final PrintWriter OUT = writer(FileDescriptor.out);
    private static final PrintWriter ERR = writer(FileDescriptor.err);

    private Terminal() {}

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), UTF_8)));
    }

    /** Buffers a line of results until {@link #flush()}. */
    static void print(String line) {
        OUT.println(Printable.escape(line));
    }

    /** False once the reader has gone, as when piped into {@code head}. */
    static boolean flush() {
        return !OUT.checkError();
    }

    static void status(String line) {
        ERR.println(Printable.escape(line));
        ERR.flush();
    }

    static void error(String message) {
        status("mqttudp: " + PARAMETER.matcher(message).replaceAll(found -> asOption(found.group())));
    }

    private static String asOption(String found) {
        return found.startsWith("'")
                ? Matcher.quoteReplacement(found)
                : "--" + found.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }
}

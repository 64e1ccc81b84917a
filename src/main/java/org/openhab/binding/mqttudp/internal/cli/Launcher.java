/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;

/** Runs a command, and turns each failure into one line and an exit status. */
@NonNullByDefault
final class Launcher {
    private static final int HELP_WIDTH = 100;

    private Launcher() {}

    static int run(CommandLine commandLine, String[] arguments) {
        try {
            requireDecoded("An argument", String.join(" ", arguments));
        } catch (SettingException e) {
            return report(e);
        }
        return commandLine
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setUsageHelpWidth(HELP_WIDTH)
                .setParameterExceptionHandler((failure, given) -> {
                    Terminal.error(failure.getMessage() + ". See --help");
                    return ExitStatus.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                .execute(arguments);
    }

    /** Java replaces the bytes that the locale does not know, which would change a topic, a value or a key. */
    static void requireDecoded(String what, String text) throws SettingException {
        if (text.indexOf('\uFFFD') >= 0) {
            throw new SettingException(what + " is not text in the character set of the locale, "
                    + System.getProperty("native.encoding") + ". Write it in UTF-8 and set LC_ALL=C.UTF-8");
        }
    }

    private static int report(Exception failure) {
        if (failure instanceof InterruptedException) {
            return ExitStatus.INTERRUPTED;
        }
        Terminal.error(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        return failure instanceof SettingException ? ExitStatus.USAGE : ExitStatus.FAILED;
    }

    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "mqttudp " + Objects.requireNonNull(Main.class.getPackage()).getImplementationVersion()
            };
        }
    }
}

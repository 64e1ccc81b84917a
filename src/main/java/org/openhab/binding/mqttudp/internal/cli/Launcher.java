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
    private Launcher() {}

    static int run(CommandLine commandLine, String[] arguments) {
        return commandLine
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((failure, given) -> {
                    Terminal.error(failure.getMessage() + ". See --help");
                    return ExitStatus.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Terminal.error(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
                    return failure instanceof SettingException ? ExitStatus.USAGE : ExitStatus.FAILED;
                })
                .execute(arguments);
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

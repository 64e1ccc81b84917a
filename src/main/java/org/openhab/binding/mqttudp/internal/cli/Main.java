/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line's entry point and its list of commands. */
@Command(
        name = "mqttudp",
        description = "Talks on an MQTT/UDP bus.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Launcher.Version.class,
        subcommands = {
            PubCommand.class, //
            SubCommand.class, //
            GatewayCommand.class, //
            RequestCommand.class, //
            NodesCommand.class, //
            ConfigCommand.class, //
            ServeCommand.class, //
            ViewCommand.class, //
            LossTestCommand.class, //
            DemoCommand.class, //
        })
@NonNullByDefault
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Launcher.run(new CommandLine(new Main()), arguments));
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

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
        versionProvider = Launcher.Version.class)
@NonNullByDefault
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            PubCommand.class,
            SubCommand.class,
            GatewayCommand.class,
            RequestCommand.class,
            NodesCommand.class,
            ConfigCommand.class,
            ServeCommand.class,
            ViewCommand.class,
            LossTestCommand.class,
            DemoCommand.class);

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Launcher.run(commandLine(arguments), arguments));
    }

    /** Holds only the command that the arguments name, if they do: reading all commands' options takes long. */
    static CommandLine commandLine(String... arguments) {
        List<Class<?>> named = new ArrayList<>();
        for (Class<?> command : COMMANDS) {
            if (arguments.length > 0
                    && Objects.requireNonNull(command.getAnnotation(Command.class))
                            .name()
                            .equals(arguments[0])) {
                named.add(command);
            }
        }
        CommandLine commandLine = new CommandLine(new Main());
        for (Class<?> command : named.isEmpty() ? COMMANDS : named) {
            commandLine.addSubcommand(command);
        }
        return commandLine;
    }
}

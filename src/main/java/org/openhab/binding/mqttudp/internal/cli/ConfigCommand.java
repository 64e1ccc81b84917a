/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;

import picocli.CommandLine.Command;

/** Remote configuration. */
@Command(
        name = "config",
        description = "Reads and writes the settings of a configurable node.",
        subcommands = {ConfigGetCommand.class, ConfigSetCommand.class},
        footer = {
            "%nExamples:",
            "  mqttudp config get Kitchen",
            "  mqttudp config set 192.168.1.20 node/location Cellar"
        })
@NonNullByDefault
final class ConfigCommand {
    static final String NODE_HELP = "The node's id, name or address; see the command nodes.";
    static final String ITEM_HELP = "Kind and name, such as node/location.";

    private ConfigCommand() {}
}

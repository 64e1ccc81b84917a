/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.ConfigTopic;
import org.openhab.binding.mqttudp.internal.node.NodeClient;
import org.openhab.binding.mqttudp.internal.node.WriteResult;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Writes one of a node's items. */
@Command(
        name = "set",
        description = "Writes an item, reads it back, and fails unless the node took it.",
        footer = {"%nExamples:", "  mqttudp config set 192.168.1.20 node/location Cellar"})
@NonNullByDefault
final class ConfigSetCommand implements Callable<Integer> {
    @Mixin
    BusOptions options = new BusOptions();

    @CommandLine.Parameters(index = "0", paramLabel = "NODE", description = ConfigCommand.NODE_HELP)
    String node = "";

    @CommandLine.Parameters(index = "1", paramLabel = "ITEM", description = ConfigCommand.ITEM_HELP)
    String item = "";

    @CommandLine.Parameters(index = "2", paramLabel = "VALUE", description = "The new value.")
    String value = "";

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        ConfigTopic.requireWritable(item);
        BusSettings settings = options.settings();
        try (CommandBus running = new CommandBus()) {
            NodeLookup lookup = new NodeLookup(running.bus, node);
            running.start(settings);
            Map.Entry<String, String> found = lookup.findItem(item);
            if (found == null) {
                return ExitStatus.NO_ANSWER;
            }
            WriteResult result = new NodeClient(running.bus)
                    .write(new ConfigTopic(found.getKey(), item), value)
                    .join();
            if (result.status() == WriteResult.Status.TAKEN) {
                return ExitStatus.OK;
            }
            Terminal.error(result.message());
            return result.status() == WriteResult.Status.NO_ANSWER ? ExitStatus.NO_ANSWER : ExitStatus.FAILED;
        } catch (RefusedException alreadyReported) {
            return ExitStatus.FAILED;
        }
    }
}

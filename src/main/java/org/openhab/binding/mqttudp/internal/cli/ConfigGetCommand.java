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
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.ConfigTopic;
import org.openhab.binding.mqttudp.internal.node.Node;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints a node's items. */
@Command(
        name = "get",
        description = "Prints one item's value, or all of a node's items as item=value.",
        footer = {"%nExamples:", "  mqttudp config get Kitchen", "  mqttudp config get 020404040000 node/name"})
@NonNullByDefault
final class ConfigGetCommand implements Callable<Integer> {
    @Mixin
    BusOptions options = new BusOptions();

    @CommandLine.Parameters(index = "0", paramLabel = "NODE", description = ConfigCommand.NODE_HELP)
    String node = "";

    @CommandLine.Parameters(index = "1", arity = "0..1", paramLabel = "ITEM", description = ConfigCommand.ITEM_HELP)
    @Nullable
    String item;

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        String single = item;
        if (single != null) {
            ConfigTopic.requireItem(single);
        }
        BusSettings settings = options.settings();
        try (CommandBus running = new CommandBus()) {
            NodeLookup lookup = new NodeLookup(running.bus, node);
            running.start(settings);
            return (single == null ? printAll(lookup) : printOne(lookup, single))
                    ? ExitStatus.OK
                    : ExitStatus.NO_ANSWER;
        } catch (RefusedException alreadyReported) {
            return ExitStatus.FAILED;
        } finally {
            Terminal.flush();
        }
    }

    private static boolean printAll(NodeLookup lookup) throws RefusedException, InterruptedException, SettingException {
        Node found = lookup.find(heard -> false);
        if (found != null) {
            found.items().forEach((name, value) -> Terminal.print(name + "=" + value));
        }
        return found != null;
    }

    private static boolean printOne(NodeLookup lookup, String name)
            throws RefusedException, InterruptedException, SettingException {
        Map.Entry<String, String> found = lookup.findItem(name);
        if (found != null) {
            Terminal.print(found.getValue());
        }
        return found != null;
    }
}

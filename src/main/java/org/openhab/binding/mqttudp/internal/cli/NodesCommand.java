/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.Node;

import com.google.gson.JsonObject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists who answers. */
@Command(
        name = "nodes",
        description = "Lists the configurable nodes, and the other hosts that answer a ping.",
        footer = {"%nExamples:", "  mqttudp nodes", "  mqttudp nodes --json"})
@NonNullByDefault
final class NodesCommand implements Callable<Integer> {
    private static final List<String> COLUMNS = List.of("address", "id", "name", "software");

    @Mixin
    BusOptions options = new BusOptions();

    @Option(names = "--json", description = "Print a JSON object a line: address, id, name, software.")
    boolean json;

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        BusSettings settings = options.settings();
        List<List<String>> rows = new ArrayList<>();
        try (CommandBus running = new CommandBus()) {
            RollCall roll = new RollCall(running.bus);
            running.start(settings);
            List<Node> nodes = roll.call(
                    () -> {
                        running.bus.ping();
                        roll.askForNodes();
                    },
                    node -> false);
            Set<String> plainHosts = new HashSet<>(roll.hostsThatAnsweredAPing());
            for (Node node : nodes) {
                plainHosts.remove(node.address());
                rows.add(List.of(node.address(), node.id(), node.name(), node.software()));
            }
            plainHosts.forEach(host -> rows.add(List.of(host, "", "", "")));
        } catch (RefusedException alreadyReported) {
            return ExitStatus.FAILED;
        }
        if (rows.isEmpty()) {
            Terminal.error("Nobody answered");
            return ExitStatus.NO_ANSWER;
        }
        rows.sort(
                Comparator.comparing((List<String> row) -> row.get(0).length()).thenComparing(row -> row.get(0)));
        if (json) {
            rows.forEach(NodesCommand::printJson);
        } else {
            rows.add(
                    0,
                    COLUMNS.stream().map(name -> name.toUpperCase(Locale.ROOT)).toList());
            printTable(rows);
        }
        Terminal.flush();
        return ExitStatus.OK;
    }

    private static void printJson(List<String> row) {
        JsonObject line = new JsonObject();
        for (int column = 0; column < row.size(); column++) {
            if (!row.get(column).isEmpty()) {
                line.addProperty(COLUMNS.get(column), row.get(column));
            }
        }
        Terminal.print(line.toString());
    }

    private static void printTable(List<List<String>> rows) {
        String format = IntStream.range(0, COLUMNS.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(1))
                .mapToObj(width -> "%-" + width + "s")
                .collect(Collectors.joining("  "));
        rows.forEach(row ->
                Terminal.print(String.format(Locale.ROOT, format, row.toArray()).stripTrailing()));
    }
}

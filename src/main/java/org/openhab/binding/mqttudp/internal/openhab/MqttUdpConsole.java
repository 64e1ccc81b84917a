/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.core.io.console.Console;
import org.openhab.core.io.console.ConsoleCommandCompleter;
import org.openhab.core.io.console.StringsCompleter;
import org.openhab.core.io.console.extensions.AbstractConsoleCommandExtension;
import org.openhab.core.io.console.extensions.ConsoleCommandExtension;
import org.openhab.core.thing.ThingRegistry;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The console command {@code openhab:mqttudp}: picks the bridge and the subcommand, and completes both. */
@Component(service = ConsoleCommandExtension.class)
@NonNullByDefault
public class MqttUdpConsole extends AbstractConsoleCommandExtension implements ConsoleCommandCompleter {
    private final ThingRegistry things;

    @Activate
    public MqttUdpConsole(@Reference ThingRegistry things) {
        super(MqttUdpBindingConstants.BINDING_ID, "Look at an MQTT/UDP bus, and talk on it.");
        this.things = things;
    }

    @Override
    public List<String> getUsages() {
        return ConsoleCommands.ALL.stream()
                .map(command -> buildCommandUsage(
                        ("[<bridgeUID>] " + command.name() + " " + command.syntax()).strip(), command.description()))
                .toList();
    }

    @Override
    public void execute(String[] args, Console console) {
        List<BusHandler> buses = busesFor(args);
        int at = commandIndex(args);
        ConsoleCommands.Subcommand command = at < args.length ? ConsoleCommands.named(args[at]) : null;
        if (command == null || args.length - at - 1 < command.required()) {
            printUsage(console);
        } else if (buses.isEmpty()) {
            console.println("No such bridge is running. Running: " + uids(busesFor()));
        } else if (buses.size() > 1 && command.sends()) {
            console.println("Name the bridge first, one of " + uids(buses));
        } else {
            for (BusHandler bus : buses) {
                run(
                        command,
                        bus,
                        List.of(args).subList(at + 1, args.length),
                        line -> console.println(Printable.escape(line)));
            }
        }
    }

    private static void run(
            ConsoleCommands.Subcommand command, BusHandler bus, List<String> arguments, Consumer<String> out) {
        try {
            command.action().run(bus, arguments, out);
        } catch (RefusedException | SettingException e) {
            out.accept(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public ConsoleCommandCompleter getCompleter() {
        return this;
    }

    @Override
    public boolean complete(String[] args, int cursorArgumentIndex, int cursorPosition, List<String> candidates) {
        int at = cursorArgumentIndex == 0 ? 0 : commandIndex(args);
        ConsoleCommands.Subcommand command = at < cursorArgumentIndex ? ConsoleCommands.named(args[at]) : null;
        List<String> options = new ArrayList<>(cursorArgumentIndex == 0 ? uids(busesFor()) : List.of());
        if (cursorArgumentIndex == at) {
            ConsoleCommands.ALL.forEach(each -> options.add(each.name()));
        } else if (cursorArgumentIndex == at + 1
                && command != null
                && !command.syntax().isEmpty()) {
            busesFor(args)
                    .forEach(bus ->
                            bus.heardTopics().list().forEach(heard -> options.add(Printable.escape(heard.topic()))));
        }
        return new StringsCompleter(options, true).complete(args, cursorArgumentIndex, cursorPosition, candidates);
    }

    private static int commandIndex(String... args) {
        return args.length > 0 && args[0].contains(":") ? 1 : 0;
    }

    /** The bridge that the arguments name, or all if they name none. */
    private List<BusHandler> busesFor(String... args) {
        List<BusHandler> buses = new ArrayList<>();
        things.stream().forEach(thing -> {
            if (thing.getHandler() instanceof BusHandler bus
                    && (commandIndex(args) == 0 || thing.getUID().getAsString().equals(args[0]))) {
                buses.add(bus);
            }
        });
        return buses;
    }

    private static List<String> uids(List<BusHandler> buses) {
        return buses.stream()
                .map(bus -> bus.getThing().getUID().getAsString())
                .sorted()
                .toList();
    }
}

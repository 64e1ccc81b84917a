/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the values that it hears. */
@Command(
        name = "sub",
        description = "Prints values as they are heard.",
        footer = {
            "%nExamples:",
            "  mqttudp sub -t 'hall/#' -v",
            "  mqttudp sub -t outside/temp -C 1 -W 60",
            "  mqttudp sub --json > traffic.jsonl"
        })
@NonNullByDefault
final class SubCommand implements Callable<Integer> {
    @Mixin
    BusOptions options = new BusOptions();

    @Mixin
    MessagePrinter printer = new MessagePrinter();

    @Option(
            names = {"-t", "--topic"},
            paramLabel = "FILTER",
            description =
                    "Print and acknowledge these topics; may be repeated (default: print everything, acknowledge nothing).")
    List<String> filters = new ArrayList<>();

    @Option(names = "-C", paramLabel = "COUNT", description = "End after so many messages.")
    String count = "";

    @Option(names = "-W", paramLabel = "SECONDS", description = "End after so many seconds.")
    String seconds = "";

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        Parameters given = new Parameters(Map.of("-C", count, "-W", seconds));
        int wanted = given.integer("-C", 0, 0, Integer.MAX_VALUE);
        Duration patience = given.seconds("-W");
        BusSettings settings = options.settings();
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus()) {
            Subscriber subscriber = printer.subscriberOn(running.bus);
            for (String filter : filters) {
                String fault = TopicFilter.fault(filter);
                if (fault != null) {
                    throw new SettingException(Printable.quote(filter) + " is not a topic filter: " + fault);
                }
                running.bus.subscribe(new TopicFilter(filter), subscriber);
            }
            if (filters.isEmpty()) {
                running.bus.observe(new Observer() {
                    @Override
                    public void heard(Packet packet, InetSocketAddress sender) {
                        if (packet.type() == PacketType.PUBLISH) {
                            subscriber.accept(new Message(
                                    packet.topic(), packet.payload(), packet.qos(), Message.Kind.LIVE, sender));
                        }
                    }
                });
            }
            running.start(settings);
            Terminal.status("Listening on UDP port " + settings.network().port());
            return printer.printUntil(wanted, patience) < wanted ? ExitStatus.NO_ANSWER : ExitStatus.OK;
        }
    }
}

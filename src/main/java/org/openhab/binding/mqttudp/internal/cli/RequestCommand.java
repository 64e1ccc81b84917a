/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.SafeSubset;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Asks for values and prints the answers. */
@Command(
        name = "request",
        description = "Asks the owners of topics for their values, and prints each one's first.",
        footer = {"%nExamples:", "  mqttudp request -t hall/light", "  mqttudp request -t 'hall/#' -v"})
@NonNullByDefault
final class RequestCommand implements Callable<Integer> {
    private static final int MAX_REMEMBERED = 65_536;

    @Mixin
    BusOptions options = new BusOptions();

    @Mixin
    MessagePrinter printer = new MessagePrinter();

    @Option(
            names = {"-t", "--topic"},
            required = true,
            paramLabel = "FILTER",
            description = "Ask for these topics; may be repeated.")
    List<String> filters = new ArrayList<>();

    @Option(names = "-C", paramLabel = "COUNT", description = "End after so many answers.")
    String count = "";

    @Option(names = "-W", paramLabel = "SECONDS", description = "Wait so long (default: until no more answers come).")
    String seconds = "";

    private long printed;

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        Parameters given = new Parameters(Map.of("-C", count, "-W", seconds));
        int wanted = given.integer("-C", 0, 0, Integer.MAX_VALUE);
        Duration patience = given.seconds("-W");
        for (String filter : filters) {
            String fault = SafeSubset.contentFault(Packet.subscribe(filter));
            if (fault != null) {
                throw new SettingException("Cannot ask for " + Printable.quote(filter) + ": " + fault);
            }
        }
        BusSettings settings = options.settings();
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus()) {
            subscribe(running.bus);
            running.start(settings);
            if (patience.isZero()) {
                Polling.untilQuiet(() -> ask(running.bus), time -> (wanted == 0 || printed < wanted) && print(1, time));
            } else {
                ask(running.bus);
                print(wanted, patience);
            }
        } catch (RefusedException alreadyReported) {
            return ExitStatus.FAILED;
        }
        if (printed == 0) {
            Terminal.error("Nobody answered");
        }
        return printed < Math.max(1, wanted) ? ExitStatus.NO_ANSWER : ExitStatus.OK;
    }

    private void subscribe(Bus bus) {
        Subscriber printing = printer.subscriberOn(bus);
        Map<String, Boolean> answered = RecentMap.of(MAX_REMEMBERED);
        Subscriber firstOfEach = message -> {
            if (answered.put(message.sender() + " " + Fingerprints.key(message.topic()), true) == null) {
                printing.accept(message);
            }
        };
        filters.forEach(filter -> bus.subscribe(new TopicFilter(filter), firstOfEach));
    }

    private void ask(Bus bus) throws RefusedException {
        for (String filter : filters) {
            bus.request(new TopicFilter(filter));
        }
    }

    private boolean print(int most, Duration time) throws InterruptedException {
        long now = printer.printUntil(most, time);
        printed += now;
        return now > 0;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.openhab.discovery.ThingsCommand;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.core.thing.ThingStatusInfo;

/** What the console's subcommands do on one bridge. */
@NonNullByDefault
final class ConsoleCommands {
    private static final Duration ANSWER_TIME = Duration.ofSeconds(2);

    /** Writes lines, which the console makes printable. */
    @FunctionalInterface
    interface Action {
        void run(BusHandler bridge, List<String> arguments, Consumer<String> out)
                throws RefusedException, SettingException, InterruptedException;
    }

    /**
     * @param syntax its arguments, of which the first is a topic
     * @param sends whether it must be clear which bridge is meant
     */
    record Subcommand(String name, String syntax, int required, boolean sends, String description, Action action) {}

    static final List<Subcommand> ALL = List.of(
            new Subcommand(
                    "status", "", 0, false, "shows addresses, counters and drops by reason", ConsoleCommands::status),
            new Subcommand(
                    "topics",
                    "[<filter>]",
                    0,
                    false,
                    "lists the topics heard, with their latest values",
                    (bridge, arguments, out) -> topics(bridge, arguments, Instant.MIN, out)),
            new Subcommand(
                    "peers",
                    "",
                    0,
                    false,
                    "lists the hosts heard",
                    (bridge, arguments, out) -> peers(bridge, Instant.MIN, out)),
            new Subcommand(
                    "things",
                    "[<filter>]",
                    0,
                    false,
                    "prints the topics heard as .things and .items text",
                    (bridge, arguments, out) ->
                            ThingsCommand.print(bridge, arguments.isEmpty() ? null : filter(arguments), out)),
            new Subcommand("publish", "<topic> <value>", 2, true, "sends a value", ConsoleCommands::publish),
            new Subcommand(
                    "request", "<filter>", 1, true, "asks for values and lists the answers", ConsoleCommands::request),
            new Subcommand("ping", "", 0, true, "asks who is there and lists the answers", ConsoleCommands::ping));

    private ConsoleCommands() {}

    static @Nullable Subcommand named(String name) {
        return ALL.stream()
                .filter(command -> command.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    private static void status(BusHandler bridge, List<String> arguments, Consumer<String> out) {
        Bus bus = bridge.environment().bus;
        ThingStatusInfo status = bridge.getThing().getStatusInfo();
        out.accept(bridge.getThing().getUID().getAsString() + " " + status.getStatus() + " "
                + Objects.requireNonNullElse(status.getDescription(), ""));
        if (bus.link() instanceof LinkState.Up up) {
            new TreeMap<>(BusHandler.properties(up)).forEach((name, value) -> out.accept("  " + name + ": " + value));
        }
        out.accept("  received: " + bus.ledger().received());
        out.accept("  sent: " + bus.ledger().sent());
        bus.ledger().drops().forEach((reason, count) -> out.accept("  dropped, " + reason.label() + ": " + count));
    }

    private static void topics(BusHandler bridge, List<String> arguments, Instant since, Consumer<String> out)
            throws SettingException {
        TopicFilter filter = arguments.isEmpty() ? null : filter(arguments);
        list(
                bridge.heardTopics().list().stream()
                        .filter(heard ->
                                !heard.lastHeard().isBefore(since) && (filter == null || filter.matches(heard.topic())))
                        .map(heard -> heard.topic() + " = " + Printable.quote(heard.payload()) + "  from "
                                + heard.sender().getHostString() + ", " + tally(heard.messages(), heard.lastHeard())),
                out);
    }

    private static void peers(BusHandler bridge, Instant since, Consumer<String> out) {
        list(
                bridge.environment().bus.peers().stream()
                        .filter(peer -> !peer.lastHeard().isBefore(since))
                        .map(peer -> peer.address().getHostAddress() + "  " + tally(peer.packets(), peer.lastHeard())),
                out);
    }

    private static void publish(BusHandler bridge, List<String> arguments, Consumer<String> out)
            throws RefusedException {
        String value = String.join(" ", arguments.subList(1, arguments.size()));
        bridge.environment().bus.publish(Publication.of(arguments.get(0), value));
    }

    private static void request(BusHandler bridge, List<String> arguments, Consumer<String> out)
            throws RefusedException, SettingException, InterruptedException {
        Instant asked = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        bridge.environment().bus.request(filter(arguments));
        Thread.sleep(ANSWER_TIME.toMillis());
        topics(bridge, arguments, asked, out);
    }

    private static void ping(BusHandler bridge, List<String> arguments, Consumer<String> out)
            throws RefusedException, InterruptedException {
        Instant asked = Instant.now().minusMillis(2); // A peer's time is worked out from two clocks.
        bridge.environment().bus.ping();
        Thread.sleep(ANSWER_TIME.toMillis());
        peers(bridge, asked, out);
    }

    private static TopicFilter filter(List<String> arguments) throws SettingException {
        TopicFilter filter = new Parameters(Map.of("filter", arguments.get(0))).filter("filter");
        if (filter == null) {
            throw new SettingException("filter is empty");
        }
        return filter;
    }

    private static String tally(long packets, Instant last) {
        return packets + " heard, the last "
                + Duration.between(last, Instant.now()).toSeconds() + " s ago";
    }

    private static void list(Stream<String> lines, Consumer<String> out) {
        List<String> all = lines.toList();
        (all.isEmpty() ? List.of("Nothing heard.") : all).forEach(out);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Cuts what a page shows out of the traffic. Searching and sorting happen here, where they cannot hold up the bus. */
@NonNullByDefault
final class TrafficViews {
    static final int MAX_ROWS = 1_000;
    static final int MAX_PACKETS = 200;

    private static final int MAX_ROW_VALUE = 120;
    private static final int SPARK_POINTS = 30;

    /** @param senders the one heard last comes first */
    record TopicRow(
            String path,
            String name,
            int depth,
            int below,
            boolean open,
            boolean isTopic,
            long at,
            String value,
            long count,
            double rate,
            List<String> senders,
            List<Double> spark) {}

    /** One sender's latest value. */
    record Sender(String from, String value, int bytes, long at) {}

    /** The selected topic. */
    record TopicDetails(
            String topic, String name, long count, double rate, List<Sender> senders, List<History.Point> history) {}

    /** @param more whether rows were left off */
    record TopicsView(
            List<TopicRow> rows,
            int matches,
            boolean more,
            long forgotten,
            @Nullable TopicDetails selected) {}

    /** @param skipped packets since the last call that did not fit, or were forgotten before they could be searched */
    record PacketsView(List<PacketDescriber.Description> rows, long cursor, long skipped) {}

    private final Traffic traffic;
    private final Scheduler clock;
    private final BusSettings.Keys keys;

    TrafficViews(Traffic traffic, Scheduler clock, BusSettings.Keys keys) {
        this.traffic = traffic;
        this.clock = clock;
        this.keys = keys;
    }

    List<TopicTable.Latest> matching(Search search) {
        return traffic.topics.latest().stream()
                .filter(latest ->
                        search.matches(latest.topic(), () -> new String(latest.value(), UTF_8) + " " + latest.from()))
                .toList();
    }

    TopicsView topics(Query query) {
        Search search = new Search(query.search);
        TopicTree tree = new TopicTree();
        matching(search).forEach(latest -> tree.add(latest.topic(), latest.at()));
        int limit = Math.max(1, Math.min(query.limit, MAX_ROWS));
        List<TopicTree.Row> rows = tree.rows(query.folds, !search.isEmpty(), limit + 1);
        String selected = query.selected;
        return new TopicsView(
                rows.stream().limit(limit).map(this::withValue).toList(),
                tree.size(),
                rows.size() > limit,
                traffic.topics.forgotten(),
                selected == null ? null : details(selected));
    }

    private TopicRow withValue(TopicTree.Row row) {
        String name = Printable.escape(row.name());
        TopicTable.Details details = row.isTopic() ? traffic.topics.details(row.path(), clock.epochMillis()) : null;
        if (details == null) {
            return new TopicRow(
                    row.path(),
                    name,
                    row.depth(),
                    row.below(),
                    row.open(),
                    false,
                    row.at(),
                    "",
                    0,
                    0,
                    List.of(),
                    List.of());
        }
        TopicTable.Latest latest = details.senders().get(0);
        List<History.Point> history = details.history();
        return new TopicRow(
                row.path(),
                name,
                row.depth(),
                row.below(),
                row.open(),
                true,
                latest.at(),
                Shown.payload(latest.value(), MAX_ROW_VALUE),
                details.count(),
                details.rate(),
                details.senders().stream().map(TopicTable.Latest::from).toList(),
                history.stream()
                        .skip(Math.max(0, history.size() - SPARK_POINTS))
                        .map(History.Point::value)
                        .toList());
    }

    private @Nullable TopicDetails details(String topic) {
        TopicTable.Details details = traffic.topics.details(topic, clock.epochMillis());
        if (details == null) {
            return null;
        }
        List<Sender> senders = details.senders().stream()
                .map(latest -> new Sender(
                        latest.from(),
                        Shown.payload(latest.value(), Integer.MAX_VALUE)
                                + (latest.bytes() > latest.value().length ? "…" : ""),
                        latest.bytes(),
                        latest.at()))
                .toList();
        return new TopicDetails(
                topic, Printable.escape(topic), details.count(), details.rate(), senders, details.history());
    }

    PacketsView packets(Query query) {
        Search search = new Search(query.search);
        PacketLog.Page page = (query.dropsOnly ? traffic.drops : traffic.packets).since(query.cursor);
        List<PacketLog.Entry> matches = search.isEmpty()
                ? page.entries()
                : page.entries().stream()
                        .filter(entry -> matches(search, entry))
                        .toList();
        List<PacketDescriber.Description> rows = matches.stream()
                .limit(MAX_PACKETS)
                .map(new PacketDescriber(keys)::describe)
                .toList();
        return new PacketsView(
                rows, page.cursor(), query.cursor == 0 ? 0 : page.missed() + matches.size() - rows.size());
    }

    private static boolean matches(Search search, PacketLog.Entry entry) {
        Packet packet = entry.packet();
        DropReason dropped = entry.dropped();
        return search.matches(
                packet == null ? "" : packet.topic(),
                () -> entry.from()
                        + (packet == null ? "" : " " + packet.type() + " " + new String(packet.payload(), UTF_8))
                        + (dropped == null ? "" : " " + dropped.label()));
    }

    List<HostTable.Row> hosts(Query query) {
        Search search = new Search(query.search);
        return traffic.hosts.rows(clock.epochMillis()).stream()
                .filter(host ->
                        host.programs().stream().anyMatch(program -> search.matches(program.topic(), program::name)))
                .toList();
    }
}

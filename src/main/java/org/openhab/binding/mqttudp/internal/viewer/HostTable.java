/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** Who sends: hosts, and the programs on each, which differ by source port. Thread-safe. */
@NonNullByDefault
final class HostTable {
    static final int MAX_HOSTS = 256;
    static final int MAX_PROGRAMS = 16;

    private static final int MAX_TOPIC_SHOWN = 100;

    /**
     * @param expected the packets that its numbers account for; zero where it sends none
     * @param programs a host's parts, where it has several
     */
    record Row(
            String name,
            long at,
            long count,
            double rate,
            long dropped,
            long expected,
            long lost,
            long reordered,
            long duplicates,
            String topic,
            List<Row> programs) {}

    private static class Counts {
        final Activity activity = new Activity();
        long dropped;
        long expected;
        long lost;
        long reordered;
        long duplicates;
        String topic = "";

        void heard(@Nullable Packet packet, boolean wasDropped, long now) {
            activity.heard(now);
            dropped += wasDropped ? 1 : 0;
            if (packet != null
                    && packet.type() == PacketType.PUBLISH
                    && packet.topic().length() <= TopicTable.MAX_TOPIC) {
                topic = packet.topic();
            }
        }

        void add(SequenceCheck numbers, int sign) {
            if (numbers.expected() < 2) {
                return; // A program that sends once can show no loss.
            }

            expected += sign * numbers.expected();
            lost += sign * numbers.lost();
            reordered += sign * numbers.reordered();
            duplicates += sign * numbers.duplicates();
        }

        Row row(String name, List<Row> programs, long now) {
            return new Row(
                    name,
                    activity.lastAt(),
                    activity.count(),
                    activity.rate(now),
                    dropped,
                    expected,
                    lost,
                    reordered,
                    duplicates,
                    Shown.text(topic, MAX_TOPIC_SHOWN),
                    programs);
        }
    }

    private static final class Program extends Counts {
        final SequenceCheck numbers = new SequenceCheck();
        final String label;

        Program(InetSocketAddress sender) {
            label = Endpoints.text(sender);
        }
    }

    private static final class Host extends Counts {
        final Map<Integer, Program> programs = RecentMap.of(MAX_PROGRAMS);
    }

    private final Map<InetAddress, Host> hosts = RecentMap.of(MAX_HOSTS);

    /** Gives the sender's label, which is made once and shared by all that is kept of its packets. */
    synchronized String add(InetSocketAddress sender, @Nullable Packet packet, boolean dropped, long now) {
        Host host = Objects.requireNonNull(hosts.computeIfAbsent(sender.getAddress(), unused -> new Host()));
        Program program =
                Objects.requireNonNull(host.programs.computeIfAbsent(sender.getPort(), unused -> new Program(sender)));
        host.heard(packet, dropped, now);
        program.heard(packet, dropped, now);
        if (packet != null && packet.number() != Packet.ABSENT) {
            // The host's totals follow each change, and so outlive the programs that it forgets.
            host.add(program.numbers, -1);
            program.add(program.numbers, -1);
            program.numbers.add(packet.number());
            host.add(program.numbers, 1);
            program.add(program.numbers, 1);
        }
        return program.label;
    }

    synchronized int size() {
        return hosts.size();
    }

    /** In the order of their addresses. */
    synchronized List<Row> rows(long now) {
        Map<Long, Row> rows = new TreeMap<>();
        hosts.forEach((address, host) -> {
            List<Row> programs = new TreeMap<>(host.programs)
                    .values().stream()
                            .map(program -> program.row(program.label, List.of(), now))
                            .toList();
            rows.put(
                    Integer.toUnsignedLong(ByteBuffer.wrap(address.getAddress()).getInt()),
                    host.row(address.getHostAddress(), programs, now));
        });
        return List.copyOf(rows.values());
    }
}

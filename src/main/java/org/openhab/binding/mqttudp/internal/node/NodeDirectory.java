/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** The configurable nodes heard lately. Observe a bus with it; it sends nothing. */
@NonNullByDefault
public final class NodeDirectory implements Observer {
    private static final int CAPACITY = 256;
    private static final int MAX_REQUESTS = 32;
    /** Reference nodes send ten items a second. */
    private static final long ANSWER_WINDOW = TimeUnit.SECONDS.toNanos(5);

    private final Bus bus;
    private final StormProofMap<NodeRecord> records = new StormProofMap<>(CAPACITY);
    private final Map<TopicFilter, Long> requests = RecentMap.of(MAX_REQUESTS);
    private long reports;

    public NodeDirectory(Bus bus) {
        this.bus = bus;
    }

    @Override
    public void heard(Packet packet, InetSocketAddress sender) {
        noteRequest(packet);
        ConfigTopic topic = packet.type() == PacketType.PUBLISH ? ConfigTopic.parse(packet.topic()) : null;
        if (topic != null) {
            note(topic, packet, sender);
        }
    }

    @Override
    public void sent(byte[] datagram, Packet packet) {
        noteRequest(packet);
    }

    void noteRequest(Packet packet) {
        if (packet.type() == PacketType.SUBSCRIBE
                && packet.topic().startsWith("$SYS/")
                && Sighting.isShort(packet.topic())) {
            requests.put(new TopicFilter(packet.topic()), bus.scheduler().nanoTime());
        }
    }

    /** The node's record if the node itself sent the packet, or null if a configurator did. */
    @Nullable
    NodeRecord note(ConfigTopic topic, Packet packet, InetSocketAddress sender) {
        Scheduler clock = bus.scheduler();
        long now = clock.nanoTime();
        NodeRecord record =
                records.touch(topic.nodeId(), now, () -> new NodeRecord(topic.nodeId(), sender, clock.epochMillis()));
        boolean isProof = packet.retain()
                || topic.isInfo()
                || requests.entrySet().stream()
                        .anyMatch(request -> now - request.getValue() < ANSWER_WINDOW
                                && request.getKey().matches(packet.topic())
                                && record.isOwed(topic.item(), request.getValue()));
        reports++;
        return record.note(topic.item(), NodeClient.text(packet.payload()), sender, isProof, clock) ? record : null;
    }

    /** Sorted by id. */
    public List<Node> list() {
        List<Node> nodes = new ArrayList<>();
        synchronized (bus) {
            records.list((record, regular) -> record.isBelievable() && nodes.add(record.describe(regular)));
        }
        nodes.sort(Comparator.comparing(Node::id));
        return nodes;
    }

    /** Grows with each item heard. */
    public long changes() {
        synchronized (bus) {
            return reports;
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** The latest value of each topic heard lately, for people to look at. Observe a bus with it. */
@NonNullByDefault
public final class HeardTopics implements Observer {
    private static final int MAX_PAYLOAD = 256;

    /** A topic's latest value, cut to {@value #MAX_PAYLOAD} bytes. */
    public record Entry(String topic, byte[] payload, InetSocketAddress sender, long messages, Instant lastHeard) {}

    private static final class Latest {
        byte[] payload = {};
        InetSocketAddress sender;
        long messages;
        long atMillis;

        Latest(InetSocketAddress sender) {
            this.sender = sender;
        }
    }

    private final Bus bus;
    private final Map<String, Latest> topics;

    public HeardTopics(Bus bus, int capacity) {
        this.bus = bus;
        topics = RecentMap.of(capacity);
    }

    @Override
    public void heard(Packet packet, InetSocketAddress sender) {
        if (packet.type() == PacketType.PUBLISH && packet.topic().length() <= Fingerprints.MAX_PLAIN_TOPIC) {
            Latest latest = topics.get(packet.topic());
            if (latest == null) {
                latest = new Latest(sender);
                topics.put(packet.topic(), latest);
            }
            byte[] payload = packet.payload();
            latest.payload = payload.length > MAX_PAYLOAD ? Arrays.copyOf(payload, MAX_PAYLOAD) : payload;
            latest.sender = sender;
            latest.messages++;
            latest.atMillis = bus.scheduler().epochMillis();
        }
    }

    /** Sorted by topic. */
    public List<Entry> list() {
        List<Entry> entries = new ArrayList<>();
        synchronized (bus) {
            topics.forEach((topic, latest) -> entries.add(new Entry(
                    topic, latest.payload, latest.sender, latest.messages, Instant.ofEpochMilli(latest.atMillis))));
        }
        entries.sort(Comparator.comparing(Entry::topic));
        return entries;
    }
}

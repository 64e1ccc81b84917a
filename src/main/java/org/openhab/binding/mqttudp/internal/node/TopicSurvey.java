/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** The data topics heard lately, with what is needed to infer their types. Observe a bus with it; it sends nothing. */
@NonNullByDefault
public final class TopicSurvey implements Observer {
    static final int CAPACITY = 2_048;

    private static final class Entry {
        final String topic;
        final InetAddress firstSender;
        final List<byte[]> samples = new ArrayList<>(1);
        long lastMillis;

        Entry(String topic, InetAddress firstSender) {
            this.topic = topic;
            this.firstSender = firstSender;
        }
    }

    private final Bus bus;
    private final StormProofMap<Entry> entries = new StormProofMap<>(CAPACITY);

    public TopicSurvey(Bus bus) {
        this.bus = bus;
    }

    @Override
    public void heard(Packet packet, InetSocketAddress sender) {
        String topic = packet.topic();
        if (packet.type() == PacketType.PUBLISH && Sighting.isShort(topic) && !topic.startsWith(ConfigTopic.PREFIX)) {
            Entry entry = entries.touch(topic, bus.scheduler().nanoTime(), () -> new Entry(topic, sender.getAddress()));
            entry.lastMillis = bus.scheduler().epochMillis();
            Sighting.addSample(entry.samples, packet.payload());
        }
    }

    /** What we send discovers nothing, but it outdates what was heard. */
    @Override
    public void sent(byte[] datagram, Packet packet) {
        Entry entry = packet.type() == PacketType.PUBLISH ? entries.peek(packet.topic()) : null;
        if (entry != null) {
            Sighting.addSample(entry.samples, packet.payload());
        }
    }

    public List<Sighting> list() {
        synchronized (bus) {
            return entries.list((entry, regular) -> new Sighting(
                    entry.topic,
                    entry.firstSender.getHostAddress(),
                    List.copyOf(entry.samples),
                    Instant.ofEpochMilli(entry.lastMillis),
                    regular));
        }
    }

    /** Grows whenever a topic is new, or is heard on a second occasion. */
    public long changes() {
        synchronized (bus) {
            return entries.changes();
        }
    }
}

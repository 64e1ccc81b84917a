/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.net.InetSocketAddress;
import java.util.Arrays;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** All that the viewer remembers of a bus. The bus only ever adds to it; pages read it at their own pace. */
@NonNullByDefault
final class Traffic implements Observer {
    final TopicTable topics = new TopicTable();
    final HostTable hosts = new HostTable();
    final PacketLog packets = new PacketLog(16 << 20);
    /** Kept apart too, so that a flood of good packets does not flush them out. */
    final PacketLog drops = new PacketLog(2 << 20);

    private final Scheduler clock;
    private final Activity activity = new Activity();
    private long lastId;

    Traffic(Scheduler clock) {
        this.clock = clock;
    }

    @Override
    public void received(
            byte[] datagram,
            int length,
            InetSocketAddress sender,
            @Nullable Packet packet,
            @Nullable DropReason dropped) {
        long now = clock.epochMillis();
        String from = hosts.add(sender, packet, dropped != null, now);
        add(new PacketLog.Entry(++lastId, now, from, Arrays.copyOf(datagram, length), packet, dropped));
    }

    @Override
    public void sent(byte[] datagram, Packet packet) {
        add(new PacketLog.Entry(++lastId, clock.epochMillis(), Shown.OURSELVES, datagram, packet, null));
    }

    private void add(PacketLog.Entry entry) {
        synchronized (activity) {
            activity.heard(entry.at());
        }
        packets.add(entry);
        Packet packet = entry.packet();
        if (entry.dropped() != null) {
            drops.add(entry);
        } else if (packet != null && packet.type() == PacketType.PUBLISH) {
            topics.add(packet.topic(), packet.payload(), entry.from(), entry.at());
        }
    }

    /** Packets a second. */
    double rate() {
        synchronized (activity) {
            return activity.rate(clock.epochMillis());
        }
    }
}

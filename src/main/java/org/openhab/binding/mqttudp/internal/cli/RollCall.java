/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.node.ConfigTopic;
import org.openhab.binding.mqttudp.internal.node.Node;
import org.openhab.binding.mqttudp.internal.node.NodeClient;
import org.openhab.binding.mqttudp.internal.node.NodeDirectory;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** Finds the configurable nodes on a bus, and the hosts that answer a ping. Make it before the bus starts. */
@NonNullByDefault
final class RollCall implements Observer {
    private static final int MAX_REMEMBERED = 65_536;

    final NodeDirectory directory;

    private final Bus bus;
    private final Map<String, Boolean> itemsHeard = RecentMap.of(MAX_REMEMBERED);
    private final Set<String> pinged = ConcurrentHashMap.newKeySet();
    private final Semaphore news = new Semaphore(0);

    RollCall(Bus bus) {
        this.bus = bus;
        directory = new NodeDirectory(bus);
        bus.observe(directory);
        bus.observe(this);
    }

    @Override
    public void heard(Packet packet, InetSocketAddress sender) {
        boolean isNew = packet.type() == PacketType.PINGRESP
                ? pinged.add(sender.getAddress().getHostAddress())
                : packet.type() == PacketType.PUBLISH
                        && ConfigTopic.parse(packet.topic()) != null
                        && itemsHeard.put(packet.topic(), true) == null;
        if (isNew) {
            news.release();
        }
    }

    /** @param enough ends the wait early */
    List<Node> call(Polling.Question question, Predicate<Node> enough) throws RefusedException, InterruptedException {
        AtomicBoolean done = new AtomicBoolean();
        Polling.untilQuiet(question, time -> {
            if (done.get() || !news.tryAcquire(time.toNanos(), TimeUnit.NANOSECONDS)) {
                return false;
            }
            news.drainPermits();
            done.set(directory.list().stream().anyMatch(enough));
            return true;
        });
        return directory.list();
    }

    void askForNodes() throws RefusedException {
        new NodeClient(bus).askAll();
    }

    Set<String> hostsThatAnsweredAPing() {
        return Set.copyOf(pinged);
    }
}

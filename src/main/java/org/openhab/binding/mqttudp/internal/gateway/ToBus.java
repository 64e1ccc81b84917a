/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerMessage;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** A gateway's way in: the broker's messages go to the bus, and its replays set states. Use it under the bus lock. */
@NonNullByDefault
final class ToBus implements Observer {
    private final Bus bus;
    private final GatewaySettings settings;
    private final Routes routes;
    private final Election election;
    private final Memory memory;
    private final Subscriber author;
    private boolean stopped;

    /** @param author the way out, which must not get back what comes in */
    ToBus(Bus bus, GatewaySettings settings, Election election, Memory memory, Subscriber author) {
        this.bus = bus;
        this.settings = settings;
        routes = settings.routes();
        this.election = election;
        this.memory = memory;
        this.author = author;
    }

    void stop() {
        stopped = true;
    }

    /** Announces the states that the bus lacks. */
    void catchUp() {
        memory.states().stream()
                .filter(state -> state.isOwedToBus() && settings.retains(state.topic))
                .forEach(this::announce);
    }

    void received(BrokerMessage message) {
        String topic = routes.toBus(message.topic());
        if (topic == null) {
            return;
        }
        if (message.retain()) {
            Latest known = memory.get(topic);
            String origin = message.origin();
            if (known != null
                    && (origin.equals(election.id()) || election.neighbours().isPartner(origin))) {
                known.brokerRetains(message.payload()); // It came from this bus, so it is no news.
            }
            if (memory.replayed(topic, message.payload())) {
                tellChannels(topic, message.payload());
            }
        } else if (!election.isActive() || isFromStandby(topic, message) || !cameFromThisBus(message)) {
            fromBroker(topic, message.payload());
        }
    }

    /** Then it has not been on the bus, and is news to this node's channels. */
    private boolean isFromStandby(String topic, BrokerMessage message) {
        return election.neighbours().isPartner(message.origin())
                && !bus.isSafe(Publication.of(topic, message.payload()));
    }

    private boolean cameFromThisBus(BrokerMessage message) {
        String other = message.origin();
        if (!election.neighbours().contains(other)) {
            return false;
        }
        election.met(other);
        if (election.neighbours().isPartner(other)) {
            bus.ledger().drop(DropReason.DUPLICATE); // It was on its way during a hand-over.
        } else {
            Neighbours.warnOfRival(bus.ledger(), message.topic());
        }
        return true;
    }

    private void fromBroker(String topic, byte[] payload) {
        if (election.isActive() && memory.isRepeat(topic, payload)) {
            return;
        }
        Latest latest = memory.write(topic, payload, Latest.Source.BROKER);
        Publication publication = Publication.of(topic, payload).by(author);
        if (!election.isActive()) {
            // What the active gateway has to hold back would never reach this node's channels.
            if (!bus.isSafe(publication)) {
                bus.deliver(publication, Message.Kind.LIVE);
            }
            return;
        }

        latest.busHasIt();
        latest.crossedAt = bus.scheduler().nanoTime();
        try {
            bus.relay(publication.then(outcome -> {
                if (latest.needsAnnouncing) {
                    sendAnnouncement(latest); // The bus skips it while an older value waits.
                }
            }));
        } catch (RefusedException alreadyReported) {
            // This node's channels have it.
        }
    }

    /** Where a value from each side crossed on the way, the sides disagree on which is newer. The broker decides. */
    void returned(BrokerMessage message) {
        String topic = routes.toBus(message.topic());
        Latest latest = topic == null ? null : memory.get(topic);
        Routes.Target origin = latest == null ? null : routes.toBroker(latest.topic);
        if (latest != null
                && origin != null
                && origin.topic().equals(message.topic())
                && latest.source == Latest.Source.BROKER
                && !latest.holds(message.payload())) {
            announce(memory.write(latest.topic, message.payload(), Latest.Source.BROKER));
        }
    }

    /** A node does not hear its own requests, but a channel that starts after the replay needs its state too. */
    @Override
    public void sent(byte[] datagram, Packet packet) {
        if (packet.type() == PacketType.SUBSCRIBE) {
            bus.scheduler()
                    .execute(() -> memory.matching(new TopicFilter(packet.topic()))
                            .forEach(state -> tellChannels(state.topic, Memory.answerOf(state))));
        }
    }

    /** Sets the state on the bus without being a press. */
    private void announce(Latest latest) {
        latest.busHasIt();
        latest.needsAnnouncing = true;
        tellChannels(latest.topic, latest.payload);
        sendAnnouncement(latest);
    }

    private void sendAnnouncement(Latest latest) {
        bus.announce(latest.topic, () -> {
            boolean needed = latest.needsAnnouncing && !stopped;
            latest.needsAnnouncing = false;
            return needed ? latest.payload : null;
        });
    }

    private void tellChannels(String topic, byte @Nullable [] payload) {
        if (payload != null) {
            bus.deliver(Publication.of(topic, payload).by(author), Message.Kind.ANSWER);
        }
    }
}

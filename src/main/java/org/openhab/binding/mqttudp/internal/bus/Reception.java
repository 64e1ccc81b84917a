/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.MalformedPacketException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketDecoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/** The receiving side of a running bus: takes a datagram through every check to its subscribers. */
@NonNullByDefault
final class Reception {
    private final PacketDecoder decoder = new PacketDecoder();
    private final Keyring keyring;
    private final Transmitter transmitter;
    private final BusParts parts;
    private final Ledger ledger;
    private final Audience audience;

    Reception(Keyring keyring, Transmitter transmitter, BusParts parts) {
        this.keyring = keyring;
        this.transmitter = transmitter;
        this.parts = parts;
        ledger = parts.ledger();
        audience = parts.audience();
    }

    void received(byte[] datagram, int length, InetSocketAddress sender, boolean senderAllowed) {
        ledger.countReceived();
        Packet packet = null;
        DropReason dropped;
        try {
            packet = decoder.decode(datagram, length);
            dropped = senderAllowed ? authenticate(packet, datagram, length, sender) : refuse(packet, sender);
        } catch (MalformedPacketException e) {
            dropped = DropReason.MALFORMED;
            ledger.drop(
                    dropped,
                    sender.getAddress(),
                    () -> "Dropped a datagram from " + host(sender) + ": " + e.getMessage()
                            + ". Mend that node, or move the bus to a port of its own");
        }
        if (audience.isObserved()) {
            tellObservers(datagram, length, sender, packet, dropped);
        }
    }

    private void tellObservers(
            byte[] datagram,
            int length,
            InetSocketAddress sender,
            @Nullable Packet packet,
            @Nullable DropReason dropped) {
        audience.tell(observer -> observer.received(datagram, length, sender, packet, dropped));
    }

    private DropReason refuse(Packet packet, InetSocketAddress sender) {
        ledger.drop(
                DropReason.SENDER_NOT_ALLOWED,
                sender.getAddress(),
                () -> describe(packet, sender)
                        + ", which is not an allowed sender. If it should be, check allowedSenders and networkInterface");
        return DropReason.SENDER_NOT_ALLOWED;
    }

    private @Nullable DropReason authenticate(Packet packet, byte[] datagram, int length, InetSocketAddress sender) {
        DropReason distrust = keyring.check(packet, datagram, length);
        if (distrust == null) {
            return accept(packet, sender);
        }
        if (packet.type().isPing()) {
            // C peers never sign pings. They get their answer, but prove nothing.
            if (packet.type() == PacketType.PINGREQ) {
                transmitter.answerPing();
            }
            return null;
        }
        if (distrust == DropReason.REPLAYED) {
            ledger.drop(distrust); // Every resend looks like this, and there is nothing to mend.
        } else {
            ledger.drop(
                    distrust,
                    sender.getAddress(),
                    () -> describe(packet, sender) + ": " + keyring.explain(distrust, packet));
        }
        if (distrust == DropReason.REPLAYED && packet.type() == PacketType.PUBLISH && isConsumed(packet.topic())) {
            transmitter.acknowledge(packet, sender); // A resend: our first ack was lost.
        }
        return distrust;
    }

    private boolean isConsumed(String topic) {
        return !Topics.hasWildcard(topic)
                && isConsumed(audience.router.routeOf(topic).subscribers(), topic);
    }

    private static boolean isConsumed(Subscriber[] subscribers, String topic) {
        for (Subscriber subscriber : subscribers) {
            if (subscriber.acknowledges(topic)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable DropReason accept(Packet packet, InetSocketAddress sender) {
        long now = parts.scheduler().nanoTime();
        parts.peers().heard(sender.getAddress(), now);
        DropReason dropped = null;
        switch (packet.type()) {
            case PUBLISH -> dropped = published(packet, sender, now);
            case SUBSCRIBE -> dropped = requested(packet.topic(), now);
            case PUBACK -> transmitter.outbox.acknowledged(packet.replyTo());
            case PINGREQ -> transmitter.answerPing();
            case PINGRESP -> {}
        }
        if (dropped == DropReason.WILDCARD_TOPIC || dropped == DropReason.BAD_FILTER) {
            ledger.drop(
                    dropped,
                    sender.getAddress(),
                    () -> describe(packet, sender) + ": " + topicFault(packet) + ". Mend that node");
        } else if (dropped != null) {
            ledger.drop(dropped);
        } else if (audience.isObserved()) {
            audience.tell(observer -> observer.heard(packet, sender));
        }
        return dropped;
    }

    private @Nullable DropReason published(Packet packet, InetSocketAddress sender, long now) {
        String topic = packet.topic();
        if (Topics.hasWildcard(topic)) {
            return DropReason.WILDCARD_TOPIC; // The Go library sends this when asked to subscribe.
        }
        Router.Route route = audience.router.routeOf(topic);
        Subscriber[] subscribers = route.subscribers();
        if (packet.qos() > 0 && isConsumed(subscribers, topic)) {
            transmitter.acknowledge(packet, sender);
        }
        DropReason repeated = parts.repeats().check(packet, sender, now);
        if (repeated != null) {
            return repeated;
        }
        if (packet.retain() && transmitter.outbox.hasOpen(topic)) {
            return DropReason.LATE; // The answerer has not heard our newer value yet.
        }
        if (transmitter.outbox.hasUnsentCommand(topic)
                && parts.answers().isReplaced(route.latest(), packet.payload())) {
            return DropReason.LATE; // A PLC repeats its state all the time, which must not cost a scene its command.
        }
        boolean looksLikeAnswer = parts.answers().isAnswer(route.latest(), topic, packet.payload(), sender, now);
        Message.Kind kind = packet.retain() || looksLikeAnswer ? Message.Kind.ANSWER : Message.Kind.LIVE;
        Message message = new Message(topic, packet.payload(), packet.qos(), kind, sender);
        if (kind == Message.Kind.LIVE && transmitter.outbox.hasOpen(topic)) {
            // In line first, since the outcome of what it supersedes may lead to a newer value.
            audience.enqueue(message, subscribers, null);
            transmitter.outbox.supersede(topic);
            audience.flush();
        } else {
            audience.deliver(message, subscribers);
        }
        return null;
    }

    private @Nullable DropReason requested(String text, long now) {
        if (TopicFilter.fault(text) != null) {
            return DropReason.BAD_FILTER;
        }
        TopicFilter filter = new TopicFilter(text);
        parts.answers().requested(filter, now);
        parts.responders().requested(filter);
        return null;
    }

    private static @Nullable String topicFault(Packet packet) {
        return packet.type() == PacketType.PUBLISH
                ? Topics.nameFault(packet.topic())
                : TopicFilter.fault(packet.topic());
    }

    /** The start of a warning about a dropped packet. */
    private static String describe(Packet packet, InetSocketAddress sender) {
        return "Dropped " + packet.type() + " " + Printable.quote(packet.topic()) + " from " + host(sender);
    }

    private static String host(InetSocketAddress sender) {
        return sender.getAddress().getHostAddress();
    }
}

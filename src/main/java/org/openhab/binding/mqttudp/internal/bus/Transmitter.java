/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.SafeSubset;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** The sending side of a running bus. It lets out only what harms no listener. */
@NonNullByDefault
final class Transmitter {
    private record Upkeep(PacketType type, String topic, boolean retain) {}

    final Outbox outbox;

    private final BusSettings settings;
    private final Wire wire;
    private final Pacer pacer;
    private final Scheduler scheduler;
    private final Ledger ledger;
    private final AnswerDetector answers;

    Transmitter(BusSettings settings, Wire wire, BusParts parts) {
        this.settings = settings;
        this.wire = wire;
        scheduler = parts.scheduler();
        ledger = parts.ledger();
        answers = parts.answers();
        pacer = new Pacer(scheduler, settings.sendRate(), ledger);
        outbox = new Outbox(wire, pacer, scheduler, parts.random(), ledger, parts.audience());
    }

    /** @param onAccepted runs first, unless the publication is refused */
    void publish(Publication publication, Runnable onAccepted) throws RefusedException {
        // QoS 2 has no handshake here, and some peers acknowledge only up to 1.
        Packet packet =
                Packet.publish(publication.topic(), publication.payload(), Math.min(publication.qos(), 1), false);
        requireSafe(packet);
        if (!outbox.makeRoomFor(publication)) {
            throw queueFull(packet);
        }
        onAccepted.run();
        outbox.add(publication, packet);
    }

    /** Sends a request or a ping that a user asked for. */
    void sendNow(Packet packet) throws RefusedException {
        requireSafe(packet);
        if (pacer.isFull(Lane.COMMAND)) {
            throw queueFull(packet);
        }
        pacer.sendOrQueue(Lane.COMMAND, () -> transmit(packet));
    }

    /** A channel whose topic cannot be asked for safely just waits for the next value. */
    void requestState(String topic) {
        Packet packet = Packet.subscribe(topic);
        if (isSafe(packet)) {
            long askedAt = scheduler.nanoTime();
            queue(
                    Lane.REQUEST,
                    new Upkeep(PacketType.SUBSCRIBE, topic, false),
                    () -> answers.hasValueSince(topic, askedAt) ? Wire.Result.NOT_SENT : transmit(packet));
        }
    }

    /** Queues a topic's value, which is read when its turn comes. */
    void repeat(String topic, boolean asAnswer, Supplier<byte @Nullable []> value) {
        queue(Lane.ANSWER, new Upkeep(PacketType.PUBLISH, topic, asAnswer), () -> {
            // A value that is still on its way says it all, and must not be overtaken.
            byte[] payload = outbox.hasOpen(topic) ? null : value.get();
            if (payload == null) {
                return Wire.Result.NOT_SENT;
            }
            Packet packet = Packet.publish(topic, payload, 0, asAnswer);
            try {
                requireSafe(packet);
            } catch (RefusedException alreadyReported) {
                return Wire.Result.NOT_SENT;
            }
            return transmit(packet);
        });
    }

    void answerPing() {
        queue(Lane.PING, PacketType.PINGRESP, () -> transmit(Packet.PINGRESP));
    }

    void acknowledge(Packet packet, InetSocketAddress sender) {
        if (packet.qos() == 0 || packet.number() == Packet.ABSENT) {
            return;
        }
        Packet ack = Packet.puback(packet.qos(), packet.number());
        switch (settings.acknowledge()) {
            case SENDER -> wire.reply(ack, sender);
            case BROADCAST -> queue(Lane.URGENT, ack, () -> transmit(ack));
            case OFF -> {}
        }
    }

    void stop() {
        outbox.stop();
        pacer.stop();
    }

    private void queue(Lane lane, Object key, Pacer.Parcel parcel) {
        if (pacer.isFull(lane) && !pacer.isWaiting(lane, key)) {
            ledger.drop(
                    DropReason.SEND_QUEUE_FULL,
                    lane,
                    () ->
                            "Too many answers, requests or acks are waiting to be sent. Raise sendRate if your peers can take it");
        } else {
            pacer.queue(lane, key, parcel);
        }
    }

    private Wire.Result transmit(Packet packet) {
        if (packet.type() == PacketType.SUBSCRIBE) {
            answers.requested(new TopicFilter(packet.topic()), scheduler.nanoTime());
        }
        return wire.send(wire.seal(packet));
    }

    boolean isSafe(Packet packet) {
        return SafeSubset.lengthFault(packet, settings.longPackets()) == null
                && SafeSubset.contentFault(packet) == null;
    }

    private void requireSafe(Packet packet) throws RefusedException {
        String tooLong = SafeSubset.lengthFault(packet, settings.longPackets());
        if (tooLong != null) {
            throw ledger.refuse(DropReason.TOO_LONG, packet.topic(), tooLong);
        }
        String unsafe = SafeSubset.contentFault(packet);
        if (unsafe != null) {
            throw ledger.refuse(DropReason.UNSAFE, packet.topic(), unsafe);
        }
    }

    private RefusedException queueFull(Packet packet) {
        return ledger.refuse(
                DropReason.SEND_QUEUE_FULL,
                packet.topic(),
                "the send queue is full. Send less, or raise sendRate if your peers can take it");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Sees publications through to their outcome: queued, sent, resent until acknowledged, or overtaken by a newer value. */
@NonNullByDefault
final class Outbox {
    static final long RESEND_LIMIT = TimeUnit.SECONDS.toNanos(20);

    private static final long FIRST_RESEND = TimeUnit.MILLISECONDS.toNanos(80);
    private static final long SLOWEST_RESEND = TimeUnit.MILLISECONDS.toNanos(1_000);
    private static final double JITTER = 0.25;
    private static final int MAX_UNACKNOWLEDGED = 1_000;
    private static final int QUEUED_PER_TOPIC = 8;
    private static final long MAX_PAYLOAD_BYTES = 8 << 20;

    private final Wire wire;
    private final Pacer pacer;
    private final Scheduler scheduler;
    private final RandomGenerator random;
    private final Ledger ledger;
    private final Audience audience;
    /** Oldest first. */
    private final Map<String, Deque<Outgoing>> openByTopic = new HashMap<>();

    private final Map<Long, Outgoing> awaitingAck = new LinkedHashMap<>();
    private final List<Backlogs<Outgoing>> backlogs =
            Stream.of(Lane.values()).map(lane -> new Backlogs<Outgoing>()).toList();
    private long payloadBytes;

    Outbox(Wire wire, Pacer pacer, Scheduler scheduler, RandomGenerator random, Ledger ledger, Audience audience) {
        this.wire = wire;
        this.pacer = pacer;
        this.scheduler = scheduler;
        this.random = random;
        this.ledger = ledger;
        this.audience = audience;
    }

    /** Tells whether the publication fits. In a full queue, the oldest value of its own or a chatty topic makes way. */
    boolean makeRoomFor(Publication publication) {
        if (isFull(publication)) {
            dropOldest(publication.topic(), publication.lane());
        }
        if (isFull(publication)) {
            backlogsOf(publication.lane()).oldestTopic().ifPresent(chatty -> dropOldest(chatty, publication.lane()));
        }
        return !isFull(publication);
    }

    private boolean isFull(Publication publication) {
        return pacer.room(publication.lane()) <= backlogsOf(publication.lane()).size()
                || payloadBytes + publication.payload().length > MAX_PAYLOAD_BYTES;
    }

    private void dropOldest(String topic, Lane lane) {
        Deque<Outgoing> open = openByTopic.get(topic);
        if (open != null) {
            open.stream()
                    .filter(outgoing -> outgoing.publication.lane() == lane)
                    .findFirst()
                    .ifPresent(oldest -> {
                        ledger.warn(
                                DropReason.SUPERSEDED,
                                topic,
                                () -> "Skipping values of " + Printable.quote(topic)
                                        + ": they come faster than they can be sent. Send fewer, or raise sendRate if your peers can take it");
                        oldest.finish(Outcome.SUPERSEDED);
                    });
        }
    }

    private Backlogs<Outgoing> backlogsOf(Lane lane) {
        return backlogs.get(lane.ordinal());
    }

    void add(Publication publication, Packet packet) {
        Lane lane = publication.lane();
        Deque<Outgoing> open = openByTopic.isEmpty() ? null : openByTopic.get(publication.topic());
        if (open != null && (open.getFirst().sealed != null || open.getLast().lane != lane)) {
            // Presses that wait in line all go, in order. Only what could come after this value must not.
            finishAll(open, older -> older.sealed != null || older.lane != lane);
        }
        Outgoing outgoing = new Outgoing(publication, packet);
        if (open != null && open.size() >= QUEUED_PER_TOPIC) {
            backlogsOf(lane).add(publication.topic(), outgoing);
        } else {
            pacer.sendOrQueue(lane, outgoing);
        }
        outgoing.keepOpen();
    }

    boolean hasOpen(String topic) {
        return !openByTopic.isEmpty() && openByTopic.containsKey(topic);
    }

    /** Whether all that is open on the topic is one command that nobody can have heard yet. */
    boolean hasUnsentCommand(String topic) {
        Deque<Outgoing> open = openByTopic.isEmpty() ? null : openByTopic.get(topic);
        return open != null
                && open.size() == 1
                && open.getFirst().sealed == null
                && open.getFirst().lane == Lane.COMMAND;
    }

    /** Another node wrote the topic, or its author took the value back. */
    void supersede(String topic) {
        Deque<Outgoing> open = openByTopic.isEmpty() ? null : openByTopic.get(topic);
        if (open != null) {
            finishAll(open, outgoing -> true);
        }
    }

    void acknowledged(long number) {
        Outgoing outgoing = awaitingAck.get(number);
        if (outgoing != null) {
            outgoing.finish(Outcome.ACKNOWLEDGED);
        }
    }

    void stop() {
        for (Outgoing outgoing :
                openByTopic.values().stream().flatMap(Deque::stream).toList()) {
            if (outgoing.packet.qos() > 0) {
                outgoing.finish(Outcome.UNACKNOWLEDGED);
            } else {
                ledger.drop(DropReason.NETWORK_DOWN);
                outgoing.finish(Outcome.NETWORK_DOWN);
            }
        }
    }

    private static void finishAll(Deque<Outgoing> open, Predicate<Outgoing> superseded) {
        open.stream().filter(superseded).toList().forEach(outgoing -> outgoing.finish(Outcome.SUPERSEDED));
    }

    private final class Outgoing implements Pacer.Parcel {
        private final Publication publication;
        private final Packet packet;
        private Lane lane;
        /** Set once the first copy of a packet with QoS is out. */
        private Wire.@Nullable Sealed sealed;

        private Registration resendTimer = Registration.NONE;
        private Registration limitTimer = Registration.NONE;
        private long backOff = FIRST_RESEND;
        private boolean listed;
        private boolean finished;

        Outgoing(Publication publication, Packet packet) {
            this.publication = publication;
            this.packet = packet;
            this.lane = publication.lane();
        }

        /** Most packets are gone at once, and never enter the tables. */
        void keepOpen() {
            if (!finished) {
                listed = true;
                payloadBytes += packet.payload().length;
                Objects.requireNonNull(openByTopic.computeIfAbsent(packet.topic(), unused -> new ArrayDeque<>(2)))
                        .add(this);
            }
        }

        @Override
        public Wire.Result transmit() {
            Wire.Sealed earlier = sealed;
            boolean asGateway = packet.qos() == 0 && (lane == Lane.RELAY || lane == Lane.HEARTBEAT);
            Wire.Sealed copy = earlier == null ? wire.seal(packet, asGateway) : earlier;
            Wire.Result result = wire.send(copy);
            if (result == Wire.Result.BLOCKED) {
                return result;
            }
            if (packet.qos() == 0) {
                finish(result == Wire.Result.SENT ? Outcome.SENT : Outcome.NETWORK_DOWN);
            } else if (hasSuccessor()) {
                finish(Outcome.SUPERSEDED); // It is out once; a resend would come after the newer value.
            } else {
                if (earlier == null) {
                    awaitAck(copy);
                }
                resendTimer = scheduler.schedule((long) (backOff * random.nextDouble(1 - JITTER, 1)), this::resend);
                backOff = Math.min(SLOWEST_RESEND, backOff * 3 / 2);
            }
            return result;
        }

        private boolean hasSuccessor() {
            Deque<Outgoing> open = openByTopic.get(packet.topic());
            return listed && open != null && open.getLast() != this;
        }

        private void awaitAck(Wire.Sealed first) {
            sealed = first;
            awaitingAck.put(first.packet().number(), this);
            limitTimer = scheduler.schedule(RESEND_LIMIT, () -> finish(Outcome.UNACKNOWLEDGED));
            if (awaitingAck.size() > MAX_UNACKNOWLEDGED) {
                awaitingAck.values().iterator().next().finish(Outcome.UNACKNOWLEDGED);
            }
        }

        private void resend() {
            // A broker's flood of messages with QoS must not eat the burst through its resends.
            lane = publication.lane() == Lane.RELAY ? Lane.RELAY : Lane.URGENT;
            pacer.sendOrQueue(lane, this);
        }

        void finish(Outcome outcome) {
            if (finished) {
                return;
            }
            finished = true;
            if (listed) {
                unlist();
            }
            String topic = packet.topic();
            if (outcome == Outcome.SUPERSEDED) {
                ledger.drop(DropReason.SUPERSEDED);
            } else if (outcome == Outcome.UNACKNOWLEDGED) {
                ledger.drop(
                        DropReason.UNACKNOWLEDGED,
                        topic,
                        () -> "No node acknowledged " + Printable.quote(topic)
                                + ". Check that the device is on, or use qos=0 if it never acknowledges");
                audience.tell(observer -> observer.unacknowledged(topic));
            }
            try {
                publication.onOutcome().accept(outcome);
            } catch (RuntimeException e) {
                ledger.bug("reporting an outcome", e);
            }
        }

        private void unlist() {
            if (!backlogsOf(lane).remove(packet.topic(), this)) {
                pacer.withdraw(lane, this);
                backlogsOf(lane).takeOldest(packet.topic()).ifPresent(next -> pacer.queue(lane, next, next));
            }
            resendTimer.close();
            limitTimer.close();
            payloadBytes -= packet.payload().length;
            Wire.Sealed first = sealed;
            if (first != null) {
                awaitingAck.remove(first.packet().number());
            }
            Deque<Outgoing> open = openByTopic.get(packet.topic());
            if (open != null && open.remove(this) && open.isEmpty()) {
                openByTopic.remove(packet.topic());
            }
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/**
 * The messages of one connection that the broker is not known to have. QoS 0 has no ack and a dead connection takes
 * writes without complaint, so an echo or a round trip confirms them. Use it under the bus lock.
 */
@NonNullByDefault
final class Outflow {
    private static final int MAX_MESSAGES = 20_000;
    private static final long MAX_BYTES = 8 << 20;
    private static final long ROUND_TRIP_DELAY = TimeUnit.MILLISECONDS.toNanos(100);
    private static final Duration MAX_SILENCE = Duration.ofSeconds(10);

    private static final class Sent {
        final long number;
        final BrokerMessage message;
        final Runnable onLost;
        Echoes.@Nullable Expected echo;
        boolean written;

        Sent(long number, BrokerMessage message, Runnable onLost) {
            this.number = number;
            this.message = message;
            this.onLost = onLost;
        }

        int size() {
            return message.topic().length() + message.payload().length;
        }
    }

    private final Bus bus;
    private final Connection connection;
    private final Echoes echoes;
    private final Watchdog silence;
    private final Deque<Sent> unconfirmed = new ArrayDeque<>();
    private CompletableFuture<?> lastWrite = CompletableFuture.completedFuture(true);
    private long bytes;
    private boolean roundTripPlanned;
    private boolean ended;

    /** @param onSilence called if the broker confirms nothing for a long time */
    Outflow(Bus bus, Connection connection, Echoes echoes, Runnable onSilence) {
        this.bus = bus;
        this.connection = connection;
        this.echoes = echoes;
        silence = new Watchdog(bus.scheduler(), MAX_SILENCE, onSilence);
    }

    boolean hasRoom() {
        return unconfirmed.size() < MAX_MESSAGES && bytes < MAX_BYTES;
    }

    void publish(long number, BrokerMessage message, boolean returns, Runnable onLost) {
        Sent sent = new Sent(number, message, onLost);
        sent.echo = returns ? echoes.expect(number, message) : null;
        if (unconfirmed.isEmpty()) {
            silence.feed();
        }
        unconfirmed.add(sent);
        bytes += sent.size();
        lastWrite = connection.publish(message).thenAccept(refusal -> locked(() -> written(sent, refusal)));
    }

    /** The broker reads in order, so one confirmed message confirms all before it. */
    void confirmUpTo(long number) {
        Sent oldest;
        while ((oldest = unconfirmed.peek()) != null && oldest.number <= number) {
            unconfirmed.remove();
            bytes -= oldest.size();
            Echoes.Expected echo = oldest.echo;
            if (echo != null) {
                echo.confirmedAt = bus.scheduler().nanoTime();
            }
            silence.feed();
        }
        if (unconfirmed.isEmpty()) {
            silence.stop();
        }
    }

    /** The connection broke. */
    void lose() {
        unconfirmed.forEach(sent -> sent.onLost.run());
        close();
    }

    /** The future completes when all is written. */
    CompletableFuture<?> close() {
        ended = true;
        silence.stop();
        unconfirmed.clear();
        return lastWrite;
    }

    private void written(Sent sent, String refusal) {
        sent.written = true;
        if (!refusal.isEmpty()) {
            String topic = sent.message.topic();
            bus.ledger()
                    .drop(
                            DropReason.BROKER_REFUSED,
                            topic,
                            () -> "The broker refused " + Printable.quote(topic) + ": " + refusal
                                    + ". Check its access rules and limits, or narrow the route");
            Echoes.Expected echo = sent.echo;
            if (echo != null) {
                echoes.forget(echo);
            }
        } else if (sent.message.qos() > 0) {
            confirmUpTo(sent.number);
        }
        planRoundTrip();
    }

    private void planRoundTrip() {
        if (!roundTripPlanned && !unconfirmed.isEmpty()) {
            roundTripPlanned = true;
            bus.scheduler().schedule(ROUND_TRIP_DELAY, this::startRoundTrip);
        }
    }

    private void startRoundTrip() {
        // It overtakes what the client has yet to write.
        OptionalLong newestWritten = unconfirmed.stream()
                .takeWhile(sent -> sent.written)
                .mapToLong(sent -> sent.number)
                .max();
        roundTripPlanned = newestWritten.isPresent();
        newestWritten.ifPresent(number -> connection
                .roundTrip()
                .thenRun(() -> locked(() -> {
                    roundTripPlanned = false;
                    confirmUpTo(number);
                    planRoundTrip();
                })));
    }

    private void locked(Runnable task) {
        synchronized (bus) {
            if (!ended) {
                task.run();
            }
        }
    }
}

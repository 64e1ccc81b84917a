/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.bus.TokenBucket;

/**
 * Hands events to openHAB on one thread, at a rate that its unbounded queue survives.
 *
 * <p>Within the rate, everything goes at once and in order. Beyond it, events wait in their channel's inlet, where a
 * state replaces the one before it, and quiet inlets are served before noisy ones.
 */
@NonNullByDefault
public final class UpdateGate {
    public static final int DEFAULT_RATE = 1_000;

    static final int MAX_WAITING_PER_INLET = 256;
    /** openHAB writes and parses a value several times over, so a large one counts as several events. */
    private static final int BYTES_PER_EVENT = 1_024;

    /** A command brings a prediction and an update with it, each of them logged. Under overload it pays for those too. */
    private static final int EVENTS_PER_COMMAND = 3;

    private static final double NOISE_MEMORY = TimeUnit.SECONDS.toNanos(1);

    private record Event(Inlet inlet, int bytes, Runnable delivery, boolean replaceable) {}

    private final Scheduler worker;
    private final Ledger ledger;
    private final Deque<Event> admitted = new ArrayDeque<>();
    private final Queue<Inlet> backlog = new PriorityQueue<>((one, other) -> Long.signum(one.turn - other.turn));
    private int rate = DEFAULT_RATE;
    private TokenBucket bucket;
    private boolean working;

    public UpdateGate(Scheduler worker, Ledger ledger) {
        this.worker = worker;
        this.ledger = ledger;
        bucket = new TokenBucket(rate, rate, worker.nanoTime());
    }

    /** Events a second, after a burst of as many. */
    public synchronized void setRate(int eventsPerSecond) {
        rate = eventsPerSecond;
        bucket = new TokenBucket(rate, rate, worker.nanoTime());
    }

    /** @param name what a warning calls its owner */
    public Inlet newInlet(String name) {
        return new Inlet(name);
    }

    private void work() {
        for (Event event = next(); event != null; event = next()) {
            try {
                if (!event.inlet().closed) {
                    event.delivery().run();
                }
            } catch (RuntimeException e) {
                ledger.bug("handing a value to openHAB", e);
            }
        }
    }

    private synchronized @Nullable Event next() {
        if (!admitted.isEmpty()) {
            return admitted.removeFirst();
        }
        long now = worker.nanoTime();
        while (!backlog.isEmpty()) {
            long delay = bucket.delay(now, 0);
            if (delay > 0) {
                worker.schedule(delay, this::work);
                return null;
            }
            Event event = backlog.remove().takeTurn(now);
            if (event != null) {
                charge(event, event.replaceable() ? 1 : EVENTS_PER_COMMAND, now);
                return event;
            }
        }
        working = false;
        return null;
    }

    private void charge(Event event, int events, long now) {
        for (int tokens = Math.min(rate, events + event.bytes() / BYTES_PER_EVENT); tokens > 0; tokens--) {
            bucket.take(now);
        }
    }

    /** One channel's way into the gate. */
    public final class Inlet {
        private final String name;
        private final Deque<Event> waiting = new ArrayDeque<>(0);
        /** About the number of events in the last second. */
        private double noise;

        private long noiseAt;
        private long turn;
        private boolean inBacklog;
        private volatile boolean closed;

        private Inlet(String name) {
            this.name = name;
            noiseAt = worker.nanoTime();
        }

        /** Under overload, only the newest state is delivered. */
        public void offerState(Runnable delivery) {
            offerState(0, delivery);
        }

        void offerState(int bytes, Runnable delivery) {
            offer(new Event(this, bytes, delivery, true));
        }

        /** For commands and triggers, of which each one counts. */
        public void offerEvent(Runnable delivery) {
            offerEvent(0, delivery);
        }

        void offerEvent(int bytes, Runnable delivery) {
            offer(new Event(this, bytes, delivery, false));
        }

        /** Forgets waiting states, because the channel has a newer one. */
        void discardStates() {
            synchronized (UpdateGate.this) {
                if (waiting.removeIf(Event::replaceable)) {
                    ledger.drop(DropReason.SUPERSEDED);
                }
            }
        }

        public void close() {
            synchronized (UpdateGate.this) {
                closed = true;
                waiting.forEach(event -> ledger.drop(DropReason.OVERLOAD));
                waiting.clear();
            }
        }

        private void offer(Event event) {
            synchronized (UpdateGate.this) {
                long now = worker.nanoTime();
                noise = 1 + noise / (1 + (now - noiseAt) / NOISE_MEMORY);
                noiseAt = now;
                if (backlog.isEmpty() && admitted.size() < rate && bucket.delay(now, 0) == 0) {
                    charge(event, 1, now);
                    admitted.add(event);
                } else {
                    hold(event, now);
                }
                if (!working) {
                    working = true;
                    worker.execute(UpdateGate.this::work);
                }
            }
        }

        private void hold(Event event, long now) {
            if (!waiting.isEmpty() && waiting.getLast().replaceable() && event.replaceable()) {
                waiting.removeLast();
                ledger.drop(
                        DropReason.OVERLOAD,
                        UpdateGate.this,
                        () -> "More than " + rate
                                + " values a second arrive, so " + name
                                + " and other busy channels skip to their newest."
                                + " Slow the sender down, or raise updateRate");
            } else if (waiting.size() == MAX_WAITING_PER_INLET) {
                waiting.removeFirst();
                ledger.drop(
                        DropReason.OVERLOAD,
                        name,
                        () -> name + " gets more commands or triggers than updateRate"
                                + " lets through, and loses the oldest. Slow the sender down, or raise updateRate");
            }
            waiting.add(event);
            queueUp(now);
        }

        /** Each doubling of its noise costs an inlet two rounds of the backlog, so that none waits for ever. */
        private void queueUp(long now) {
            if (!inBacklog) {
                inBacklog = true;
                double round = (backlog.size() + 1.0) * TimeUnit.SECONDS.toNanos(1) / rate;
                turn = now + (long) (2 * round * Math.log(noise) / Math.log(2));
                backlog.add(this);
            }
        }

        private @Nullable Event takeTurn(long now) {
            inBacklog = false;
            Event event = waiting.poll();
            if (!waiting.isEmpty()) {
                queueUp(now);
            }
            return event;
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.channel.Conversions.Transformation;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Runs one channel's inbound transformation away from the bus, so that a slow one holds up only itself. */
@NonNullByDefault
final class TransformQueue {
    static final int CAPACITY = 1_024;
    private static final int MAX_BYTES = 1 << 20;
    private static final long MAX_LAG = TimeUnit.SECONDS.toNanos(1);

    /** Takes the transformed text, under the bus lock. */
    @FunctionalInterface
    interface Sink {
        /** @return whether it gave a value */
        boolean accept(Arrival arrival, String text);
    }

    private record Job(Arrival arrival, String text) {}

    private final String name;
    private final Bus bus;
    private final Executor executor;
    private final Transformation transformation;
    private final boolean onlyStates;
    private final Sink sink;
    private final Deque<Job> jobs = new ArrayDeque<>(0);
    private int bytes;
    private boolean working;
    private boolean stopped;

    /** @param onlyStates whether a queue that lags may skip to its newest value */
    TransformQueue(
            String name, ChannelEnvironment environment, Transformation transformation, boolean onlyStates, Sink sink) {
        this.name = name;
        bus = environment.bus;
        executor = environment.transformers;
        this.transformation = transformation;
        this.onlyStates = onlyStates;
        this.sink = sink;
    }

    /** Call it under the bus lock. */
    void add(Arrival arrival, String text) {
        while (jobs.size() == CAPACITY || bytes > MAX_BYTES) {
            take(false);
            dropped();
        }
        jobs.add(new Job(arrival, text));
        bytes += text.length();
        if (!working) {
            working = true;
            executor.execute(this::work);
        }
    }

    /** Call it under the bus lock. */
    void stop() {
        stopped = true;
        jobs.forEach(job -> bus.ledger().drop(DropReason.OVERLOAD));
        jobs.clear();
    }

    /** One job a turn, so that the channels share the threads fairly. */
    private void work() {
        try {
            List<Job> candidates = nextCandidates();
            boolean done = false;
            for (Job job : candidates) {
                if (done) {
                    dropped();
                } else {
                    done = run(job);
                }
            }
        } catch (RuntimeException e) {
            bus.ledger().bug("transforming a value", e);
        } finally {
            synchronized (bus) {
                working = !jobs.isEmpty();
                if (working) {
                    executor.execute(this::work);
                }
            }
        }
    }

    /** The oldest job or, to catch up, all from the newest back, since the newest may be one that is filtered out. */
    private List<Job> nextCandidates() {
        synchronized (bus) {
            if (jobs.isEmpty()) {
                return List.of();
            }
            if (!onlyStates
                    || bus.scheduler().nanoTime() - jobs.getFirst().arrival().at() < MAX_LAG) {
                return List.of(take(false));
            }
            List<Job> newestFirst = new ArrayList<>();
            while (!jobs.isEmpty()) {
                newestFirst.add(take(true));
            }
            return newestFirst;
        }
    }

    private Job take(boolean newest) {
        Job job = newest ? jobs.removeLast() : jobs.removeFirst();
        bytes -= job.text().length();
        return job;
    }

    private boolean run(Job job) {
        try {
            String result = transformation.apply(job.text());
            if (result == null) {
                bus.ledger().drop(DropReason.FILTERED);
                return false;
            }
            synchronized (bus) {
                return stopped || sink.accept(job.arrival(), result);
            }
        } catch (ValueException e) {
            bus.ledger()
                    .drop(
                            DropReason.TRANSFORMATION_FAILED,
                            name,
                            () -> name + ": " + Printable.quote(job.text()) + " on "
                                    + Printable.quote(job.arrival().message().topic()) + " " + e.getMessage());
            return false;
        }
    }

    private void dropped() {
        bus.ledger()
                .drop(
                        DropReason.OVERLOAD,
                        name,
                        () -> name + " gets values faster than its transformation runs,"
                                + " and skips the older ones. Slow the sender down, or use a faster transformation");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Keeps to the send rate by queueing, so that no caller ever waits. */
@NonNullByDefault
final class Pacer {
    private static final long RETRY_WHEN_BLOCKED = TimeUnit.MILLISECONDS.toNanos(1);
    /** Bounds how long one drain holds the bus lock. */
    private static final int MAX_BATCH = 64;

    private static final Lane[] LANES = Lane.values();
    private static final int FIRST_SHARED = Lane.RELAY.ordinal();

    /** Something to send. It makes its packet when its turn comes, so the value is never stale. */
    @FunctionalInterface
    interface Parcel {
        Wire.Result transmit();
    }

    private final Scheduler scheduler;
    private final Ledger ledger;
    private final TokenBucket bucket;
    private final long burst;
    private final List<Map<Object, Parcel>> queues = new ArrayList<>();
    private int waiting;
    private int turn;
    private boolean transmitting;
    private Registration timer = Registration.NONE;
    private @Nullable Long wakeAt;

    Pacer(Scheduler scheduler, int sendRate, Ledger ledger) {
        this.ledger = ledger;
        this.scheduler = scheduler;
        burst = 2L * sendRate;
        bucket = new TokenBucket(sendRate, burst, scheduler.nanoTime());
        Stream.of(LANES).forEach(lane -> queues.add(new LinkedHashMap<>()));
    }

    boolean isFull(Lane lane) {
        return room(lane) <= 0;
    }

    int room(Lane lane) {
        return lane.capacity - queues.get(lane.ordinal()).size();
    }

    /** Sends at once where the rate allows it and nothing is ahead; else queues. */
    void sendOrQueue(Lane lane, Parcel parcel) {
        if (isBehindOthers(lane) || transmitting || delay(lane) > 0 || !transmit(parcel)) {
            queue(lane, parcel, parcel);
        }
    }

    private boolean isBehindOthers(Lane lane) {
        if (waiting == 0 || lane.ordinal() >= FIRST_SHARED) {
            return waiting > 0;
        }
        return !queues.subList(0, lane.ordinal() + 1).stream().allMatch(Map::isEmpty);
    }

    /** A parcel with the key of a waiting one takes its place. */
    void queue(Lane lane, Object key, Parcel parcel) {
        if (queues.get(lane.ordinal()).put(key, parcel) == null) {
            waiting++;
        }
        wakeIn(delay(lane));
    }

    void withdraw(Lane lane, Object key) {
        if (queues.get(lane.ordinal()).remove(key) != null) {
            waiting--;
        }
    }

    boolean isWaiting(Lane lane, Object key) {
        return queues.get(lane.ordinal()).containsKey(key);
    }

    void stop() {
        timer.close();
        queues.forEach(Map::clear);
        waiting = 0;
    }

    private void drain() {
        wakeAt = null;
        for (int batch = 0; waiting > 0; batch++) {
            Lane lane = nextLane();
            long delay = delay(lane);
            if (delay > 0 || batch == MAX_BATCH) {
                wakeIn(delay);
                return;
            }
            Map.Entry<Object, Parcel> first =
                    queues.get(lane.ordinal()).entrySet().iterator().next();
            Object key = first.getKey();
            if (!transmit(first.getValue())) {
                wakeIn(RETRY_WHEN_BLOCKED);
                return;
            }
            withdraw(lane, key);
            if (lane.ordinal() >= FIRST_SHARED) {
                turn = lane.ordinal() - FIRST_SHARED + 1;
            }
        }
    }

    private Lane nextLane() {
        int shared = LANES.length - FIRST_SHARED;
        for (int i = 0; ; i++) {
            int index = i < FIRST_SHARED ? i : FIRST_SHARED + (i - FIRST_SHARED + turn) % shared;
            if (!queues.get(index).isEmpty()) {
                return LANES[index];
            }
        }
    }

    /** False if the parcel has to be tried again. */
    private boolean transmit(Parcel parcel) {
        transmitting = true; // Its outcome may lead to the next publication, which must see this one's token gone.
        try {
            Wire.Result result = parcel.transmit();
            if ((result == Wire.Result.SENT || result == Wire.Result.FAILED) && !bucket.isUnlimited()) {
                bucket.take(scheduler.nanoTime());
            }
            return result != Wire.Result.BLOCKED;
        } catch (RuntimeException e) {
            ledger.bug("sending a packet", e);
            return true; // Or it would block its lane for ever.
        } finally {
            transmitting = false;
        }
    }

    private long delay(Lane lane) {
        return bucket.isUnlimited() ? 0 : bucket.delay(scheduler.nanoTime(), (long) (lane.reserve * burst));
    }

    private void wakeIn(long delay) {
        long due = scheduler.nanoTime() + delay;
        Long planned = wakeAt;
        if (planned == null || due - planned < 0) {
            timer.close();
            wakeAt = due;
            timer = scheduler.schedule(delay, this::drain);
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Lane;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.transport.LinkState;

/**
 * Lets one of the gateways with the same job work. Only that one sends heartbeats. It keeps the job until it resigns
 * or falls silent; if two find each other at work, the lower id stays. Use it under the bus lock.
 */
@NonNullByDefault
final class Election implements Subscriber {
    static final Duration PERIOD = Duration.ofMillis(1_200);

    /** Outlasts two lost heartbeats. */
    static final Duration SILENCE = Duration.ofMillis(4_000);

    private static final String PREFIX = "$SYS/gateway/";
    private static final String ASKING = "asking";
    private static final String ACTIVE = "active";
    private static final String RESIGNED = "resigned";
    private static final long ANSWER_TIME = TimeUnit.MILLISECONDS.toNanos(250);

    /** Keeps several standbys from stepping up in the same instant. */
    private static final long MAX_STAGGER = TimeUnit.MILLISECONDS.toNanos(200);

    private static final long MIN_BEAT_SPACING = TimeUnit.MILLISECONDS.toNanos(200);

    private final Bus bus;
    private final Scheduler scheduler;
    private final Job job;
    private final String id;
    private final long stagger;
    private final Runnable onChange;
    private final Watchdog leaderSilence;

    private final Neighbours neighbours;
    private final Runnable onStranger;

    private Registration subscription = Registration.NONE;
    private Registration timer = Registration.NONE;
    private Registration nextBeat = Registration.NONE;

    /** The id of another gateway that has the job. */
    private @Nullable String leader;

    private boolean able;
    private boolean active;
    private long answeredAt;

    /** @param onStranger called while a gateway is heard whose broker may or may not be ours */
    Election(Bus bus, GatewaySettings settings, long seed, Runnable onChange, Runnable onStranger) {
        this.onStranger = onStranger;
        this.bus = bus;
        this.onChange = onChange;
        scheduler = bus.scheduler();
        id = HexFormat.of().toHexDigits(seed);
        job = Job.of(settings, id);
        neighbours = new Neighbours(job);
        stagger = Math.floorMod(seed, MAX_STAGGER);
        leaderSilence = new Watchdog(scheduler, SILENCE.plusNanos(stagger), this::leaderGone);
        answeredAt = scheduler.nanoTime() - MIN_BEAT_SPACING;
    }

    static boolean isHeartbeat(String topic) {
        return topic.startsWith(PREFIX);
    }

    /** Asks twice whether another gateway is at work, and then runs the task. */
    void start(Runnable afterAsking) {
        subscription = bus.subscribe(new TopicFilter(PREFIX + "+/+/+"), this);
        send(ASKING);
        timer = scheduler.schedule(ANSWER_TIME, () -> {
            send(ASKING);
            timer = scheduler.schedule(ANSWER_TIME, afterAsking);
        });
    }

    void stop() {
        subscription.close();
        timer.close();
        leaderSilence.stop();
        setAble(false);
    }

    /** Only a gateway that has its broker may have the job. */
    void setAble(boolean nowAble) {
        able = nowAble;
        if (active && !able) {
            send(RESIGNED);
        }
        decide();
    }

    boolean isActive() {
        return active;
    }

    boolean isLedByAnother() {
        return leader != null;
    }

    String id() {
        return id;
    }

    Neighbours neighbours() {
        return neighbours;
    }

    /** Another gateway's id came through our broker. */
    void met(String other) {
        boolean known = neighbours.isPartner(other);
        neighbours.heardAtBroker(other);
        if (!known && neighbours.isWorkingPartner(other)) {
            claimedBy(other);
        }
    }

    @Override
    public boolean acknowledges(String heartbeatTopic) {
        return false;
    }

    @Override
    public void accept(Message message) {
        String word = new String(message.payload(), UTF_8);
        String[] levels = message.topic().substring(PREFIX.length()).split("/", -1);
        String other = levels[2];
        if (other.length() != id.length() || other.equals(id)) {
            return;
        }
        neighbours.heardOnBus(other, new Job(levels[0], levels[1]), message.sender(), word.equals(ACTIVE));
        if (neighbours.hasStrangers()) {
            onStranger.run();
        }
        if (active && word.equals(ASKING)) {
            answer();
        } else if (neighbours.isWorkingPartner(other)) {
            claimedBy(other);
        } else if (word.equals(RESIGNED) && other.equals(leader)) {
            scheduler.schedule(stagger, () -> {
                if (other.equals(leader)) {
                    leaderGone();
                }
            });
        }
    }

    private void claimedBy(String other) {
        if (active && id.compareTo(other) < 0) {
            answer();
        } else {
            leader = other;
            leaderSilence.feed();
            decide();
        }
    }

    private void leaderGone() {
        leader = null;
        leaderSilence.stop();
        decide();
    }

    private void decide() {
        if (active != (able && leader == null)) {
            active = !active;
            nextBeat.close();
            if (active) {
                beat();
            }
            onChange.run();
        }
    }

    private void beat() {
        nextBeat = scheduler.schedule(PERIOD.toNanos(), this::beat);
        send(ACTIVE);
    }

    private void answer() {
        if (scheduler.nanoTime() - answeredAt >= MIN_BEAT_SPACING) {
            answeredAt = scheduler.nanoTime();
            send(ACTIVE);
        }
    }

    private void send(String word) {
        try {
            if (bus.link() instanceof LinkState.Up) {
                bus.publish(Publication.of(PREFIX + job.routes() + "/" + job.brokers() + "/" + id, word)
                        .in(Lane.HEARTBEAT)
                        .by(this));
            }
        } catch (RefusedException alreadyReported) {
            // The next heartbeat says the same.
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * What a gateway remembers of each topic. It answers requests for states, which are the topics that the broker
 * replayed or that a {@code retain} filter names. Use it under the bus lock.
 */
@NonNullByDefault
final class Memory {
    private final Bus bus;
    private final GatewaySettings settings;
    private final BooleanSupplier mayAnswer;

    // Two tables, so that a flood of other topics does not push the states out.
    private final LatestTable states = new LatestTable(this::evicted);
    private final LatestTable others = new LatestTable(forgotten -> {});

    private long outage;

    Memory(Bus bus, GatewaySettings settings, BooleanSupplier mayAnswer) {
        this.bus = bus;
        this.settings = settings;
        this.mayAnswer = mayAnswer;
    }

    @Nullable
    Latest get(String topic) {
        Latest state = states.get(topic);
        return state == null ? others.get(topic) : state;
    }

    List<Latest> states() {
        return states.list();
    }

    Latest write(String topic, byte[] payload, Latest.Source source) {
        Latest latest = Objects.requireNonNullElseGet(get(topic), () -> new Latest(topic));
        states.remove(latest);
        others.remove(latest);
        latest.set(payload, source, outage);
        file(latest, latest.serving != null || source == Latest.Source.REPLAY || settings.retains(topic));
        return latest;
    }

    /** An answer that differs is the newest value. It goes to the broker only in place of one that is owed. */
    void answered(String topic, byte[] payload) {
        Latest latest = get(topic);
        boolean owed = latest != null && latest.isOwedToBroker();
        if (latest == null || !latest.holds(payload)) {
            write(topic, payload, owed ? Latest.Source.BUS : Latest.Source.ANSWER);
        }
    }

    /**
     * Notes a retained value, and tells whether it counts. All that was heard since the link dropped is newer, and so
     * is all that was heard since the same value was replayed last time.
     */
    boolean replayed(String topic, byte[] payload) {
        Latest latest = get(topic);
        boolean counts =
                latest == null || latest.outage != outage && (latest.holds(payload) || !latest.isRetained(payload));
        if (latest == null || counts) {
            latest = write(topic, payload, Latest.Source.REPLAY);
        } else if (latest.serving == null) {
            others.remove(latest);
            file(latest, true);
        }
        if (latest.holds(payload)) {
            latest.brokerHasIt();
        }
        latest.brokerRetains(payload);
        latest.outage = outage;

        return counts;
    }

    void linkDropped() {
        outage++;
    }

    /** What we publish now is newer than this connection's replays. */
    void published(Latest latest, boolean retained) {
        latest.outage = outage;
        latest.crossedAt = bus.scheduler().nanoTime();
        if (retained) {
            latest.retainedMayHaveChanged();
        }
    }

    /** The value was written before the coming outage was noticed, but belongs to it. */
    void lost(Latest latest) {
        latest.crossedAt = null;
        latest.outage = outage + 1;
    }

    /** Call it when the replays are over. A broker that has restarted, or is another one, may lack our states. */
    void reviewUnreplayed() {
        for (Latest state : states.list()) {
            if (state.outage != outage) {
                if (state.source == Latest.Source.BUS && settings.retains(state.topic)) {
                    state.brokerMayLackIt();
                } else if (!settings.retains(state.topic)) {
                    forget(state);
                }
            }
        }
    }

    /** The states that match the filter. */
    List<Latest> matching(TopicFilter filter) {
        if (filter.hasWildcard()) {
            return states.list().stream()
                    .filter(state -> filter.matches(state.topic))
                    .toList();
        }
        Latest state = states.get(filter.text());
        return state == null ? List.of() : List.of(state);
    }

    /** Null for an empty value too, which is how a retained one is deleted. */
    static byte @Nullable [] answerOf(Latest state) {
        byte[] payload = state.payload;
        return payload == null || payload.length == 0 ? null : payload;
    }

    void clear() {
        states.list().forEach(this::forget);
    }

    private void file(Latest latest, boolean isState) {
        if (isState && latest.serving == null) {
            latest.serving = bus.serve(latest.topic, () -> mayAnswer.getAsBoolean() ? answerOf(latest) : null);
        }
        (isState ? states : others).add(latest);
    }

    private void forget(Latest state) {
        states.remove(state);
        Registration serving = state.serving;
        state.serving = null;
        if (serving != null) {
            serving.close();
        }
    }

    private void evicted(Latest state) {
        forget(state);
        bus.ledger()
                .drop(
                        DropReason.OVERLOAD,
                        Memory.class,
                        () -> "The gateway forgot the state of " + Printable.quote(state.topic) + ": it keeps "
                                + LatestTable.MAX_TOPICS + " topics or " + (LatestTable.MAX_BYTES >> 20)
                                + " MiB. Narrow the routes or the retain filters");
    }

    /** Whether {@code suppressRepeats} skips the value, which is then counted. */
    boolean isRepeat(String topic, byte[] payload) {
        Latest latest = settings.suppressRepeats().isZero() ? null : get(topic);
        Long crossedAt = latest != null && latest.holds(payload) ? latest.crossedAt : null;
        if (crossedAt == null
                || bus.scheduler().nanoTime() - crossedAt
                        >= settings.suppressRepeats().toNanos()) {
            return false;
        }
        bus.ledger().drop(DropReason.FILTERED);
        return true;
    }
}

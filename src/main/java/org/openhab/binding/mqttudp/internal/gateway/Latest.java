/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;
import org.openhab.binding.mqttudp.internal.bus.Registration;

/** A topic's newest value, and what each side is known to have. */
@NonNullByDefault
final class Latest {
    /** Larger values cross like any other, but are not remembered. */
    static final int MAX_PAYLOAD = 65_536;

    private static final int MAX_LOSSES = 3;

    /** Where a value came from. */
    enum Source {
        BUS,
        /** A node's answer, which is never passed to the broker. */
        ANSWER,
        BROKER,
        REPLAY
    }

    final String topic;
    byte @Nullable [] payload;
    Source source = Source.REPLAY;

    /** The outage in or after which the value came, counted from the gateway's start. */
    long outage = -1;

    /** When a value last crossed; null if the newest has not. */
    @Nullable
    Long crossedAt;

    /** Set while requests for the topic are answered. */
    @Nullable
    Registration serving;

    /** Whether the bus has yet to be told that this value is the one that counts. */
    boolean needsAnnouncing;

    /** Rises with each value. */
    long version;

    private long content;
    private @Nullable Long retainedContent;
    private @Nullable Long busContent;
    private @Nullable Long brokerContent;
    private int losses;

    Latest(String topic) {
        this.topic = topic;
    }

    boolean holds(byte[] value) {
        return outage >= 0 && content == Fingerprints.of(value);
    }

    void set(byte[] value, Source from, long currentOutage) {
        content = Fingerprints.of(value);
        payload = value.length > MAX_PAYLOAD ? null : value;
        source = from;
        outage = currentOutage;
        crossedAt = null;
        needsAnnouncing = false;
        losses = 0;
        version++;
        if (from == Source.BROKER && !isRetained(value)) {
            retainedMayHaveChanged();
        }
        if (from == Source.BUS || from == Source.ANSWER) {
            busHasIt();
        } else {
            brokerHasIt();
        }
    }

    /** Whether the broker has replayed this value before, and nothing since could have replaced it there. */
    boolean isRetained(byte[] value) {
        return Objects.equals(retainedContent, Fingerprints.of(value));
    }

    void brokerRetains(byte[] value) {
        retainedContent = Fingerprints.of(value);
    }

    void retainedMayHaveChanged() {
        retainedContent = null;
    }

    void busHasIt() {
        busContent = content;
    }

    void busHas(byte[] value) {
        busContent = Fingerprints.of(value);
    }

    void brokerHasIt() {
        brokerContent = content;
    }

    void brokerMayLackIt() {
        brokerContent = null;
    }

    /** Whether to send it again. Some brokers hang up on a forbidden topic, so there is an end to that. */
    boolean lostOnTheWay() {
        return ++losses < MAX_LOSSES;
    }

    boolean isFromBroker() {
        return source == Source.BROKER || source == Source.REPLAY;
    }

    boolean isOwedToBroker() {
        return source == Source.BUS && !Objects.equals(brokerContent, content);
    }

    boolean isOwedToBus() {
        return source == Source.BROKER && !Objects.equals(busContent, content);
    }

    int size() {
        byte[] value = payload;
        return topic.length() + (value == null ? 0 : value.length);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A value to send.
 *
 * @param qos above zero, it is resent until acknowledged
 * @param author the subscriber that must not get it back
 * @param onOutcome called once, under the bus lock, unless the bus refused the publication
 */
@NonNullByDefault
public record Publication(
        String topic,
        byte[] payload,
        int qos,
        Lane lane,
        @Nullable Subscriber author,
        Consumer<Outcome> onOutcome) {

    /** How a publication ended. */
    public enum Outcome {
        SENT,
        ACKNOWLEDGED,
        SUPERSEDED,
        UNACKNOWLEDGED,
        NETWORK_DOWN
    }

    public static Publication of(String topic, byte[] payload) {
        return new Publication(topic, payload, 0, Lane.COMMAND, null, outcome -> {});
    }

    public static Publication of(String topic, String payload) {
        return of(topic, payload.getBytes(UTF_8));
    }

    public Publication withQos(int newQos) {
        return new Publication(topic, payload, newQos, lane, author, onOutcome);
    }

    public Publication in(Lane newLane) {
        return new Publication(topic, payload, qos, newLane, author, onOutcome);
    }

    public Publication by(Subscriber newAuthor) {
        return new Publication(topic, payload, qos, lane, newAuthor, onOutcome);
    }

    public Publication then(Consumer<Outcome> newOnOutcome) {
        return new Publication(topic, payload, qos, lane, author, newOnOutcome);
    }
}

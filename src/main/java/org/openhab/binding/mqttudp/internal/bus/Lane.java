/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The send queues. The first three go in this order; the others take turns, and leave the burst alone. */
@NonNullByDefault
public enum Lane {
    /** A gateway's sign of life: if it came late, a second gateway would take over. */
    HEARTBEAT(16, 0),
    /** What a user or a rule commanded. */
    COMMAND(1_000, 0),
    /** Resends and broadcast acks. */
    URGENT(2_000, 0.5),
    /** What a gateway brings from a broker. */
    RELAY(1_000, 0.95),
    /** Answers and republished values. */
    ANSWER(20_000, 0.95),
    /** Channels asking for their state. */
    REQUEST(20_000, 0.95),
    /** The answer to pings, which must not wait behind thousands of values. */
    PING(1, 0.95);

    final int capacity;
    /** The share of the burst that this lane may not use. */
    final double reserve;

    Lane(int capacity, double reserve) {
        this.capacity = capacity;
        this.reserve = reserve;
    }
}

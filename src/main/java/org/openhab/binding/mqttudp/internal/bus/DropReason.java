/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.Locale;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Every reason for which a packet or a value goes no further. Each has a counter. */
@NonNullByDefault
public enum DropReason {
    // Received
    /** Discarded by the system before we could read it; only Linux tells. */
    RECEIVE_BUFFER_FULL,
    SENDER_NOT_ALLOWED,
    MALFORMED,
    UNSIGNED,
    WRONG_SIGNATURE,
    NO_TIMESTAMP,
    CLOCK_SKEW,
    REPLAYED,
    DUPLICATE,
    /** Older than a value that the topic already has. */
    LATE,
    WILDCARD_TOPIC,
    BAD_FILTER,

    // To be sent
    TOO_LONG,
    UNSAFE,
    SEND_QUEUE_FULL,
    NETWORK_DOWN,
    /** A newer value on the topic came before this one was sent or acknowledged. */
    SUPERSEDED,
    UNACKNOWLEDGED,

    // In a channel
    UNREADABLE,
    /** By a transformation, {@code ignoreValue} or {@code suppressRepeats}, as the user asked. */
    FILTERED,
    TRANSFORMATION_FAILED,
    COMMAND_REFUSED,
    OVERLOAD,

    // In a gateway
    BROKER_DOWN,
    BROKER_REFUSED,

    /** A bug of ours. */
    INTERNAL_ERROR;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

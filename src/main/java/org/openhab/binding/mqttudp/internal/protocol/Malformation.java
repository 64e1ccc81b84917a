/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Why a datagram is not a packet. */
@NonNullByDefault
public enum Malformation {
    EMPTY("the datagram is empty"),
    UNKNOWN_TYPE("this packet type is not part of MQTT/UDP"),
    BAD_QOS("the QoS is 3"),
    LENGTH_CUT("a length is missing or does not end"),
    LENGTH_TOO_LONG("a length has more than four bytes"),
    BODY_CUT("the body is shorter than announced"),
    TOPIC_CUT("the topic does not fit into the body"),
    TOPIC_EMPTY("the topic is empty"),
    TOPIC_NOT_TEXT("the topic is not UTF-8 text"),
    RECORD_CUT("a tail record is shorter than announced"),
    RECORD_SIZE("a known tail record has the wrong size");

    private final String description;

    Malformation(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}

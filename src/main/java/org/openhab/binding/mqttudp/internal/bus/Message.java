/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A value on a topic. Nobody changes the payload array.
 *
 * @param sender null where it did not come over the network
 */
@NonNullByDefault
public record Message(
        String topic,
        byte[] payload,
        int qos,
        Kind kind,
        @Nullable InetSocketAddress sender) {

    /** What a message may cause. */
    public enum Kind {
        /** Another node wrote it just now: it may be a command or a trigger. */
        LIVE,
        /** An answer to a request, or a broker's replay: it sets state only. */
        ANSWER,
        /** Another part of this node sent it: it sets state, and a gateway passes it on. */
        OWN
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/**
 * How a write to a node's item ended.
 *
 * @param reported the value that the node reported afterwards, if any
 */
@NonNullByDefault
public record WriteResult(
        Status status,
        ConfigTopic topic,
        String wanted,
        @Nullable String reported) {

    /** What reading the item back showed. */
    public enum Status {
        TAKEN,
        /** The node reports another value. */
        NOT_TAKEN,
        NO_ANSWER,
        /** A newer write to the item came first. */
        SUPERSEDED
    }

    /** One printable sentence. */
    public String message() {
        String item = Printable.quote(topic.item());
        String value = Printable.quote(wanted);
        return switch (status) {
            case TAKEN -> item + " is now " + value;
            case NOT_TAKEN ->
                "The node did not take " + value + " for " + item + ": it reports "
                        + Printable.quote(String.valueOf(reported));
            case NO_ANSWER ->
                "The node did not answer after " + value + " was written to " + item + ", so it may not have taken it";
            case SUPERSEDED -> "A newer value for " + item + " replaced " + value;
        };
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** How openHAB's Items and our channels are linked at this moment. */
@NonNullByDefault
public interface Wiring {

    /** What a link does with values. */
    enum Profile {
        /** Passes states and commands in, and commands out, unchanged. */
        DEFAULT,
        /** Passes commands in, and the Item's states out as commands. */
        FOLLOW,
        /** Passes nothing out. */
        INBOUND,
        /** May change or hold back anything. */
        OTHER
    }

    /** A link between an Item and a channel of this binding. */
    record Link(String item, String channel, Profile profile) {}

    /** An Item as it is now; {@code incarnation} changes when it is created anew. */
    record ItemState(Value value, int incarnation) {}

    List<Link> linksOfChannel(String channel);

    List<Link> linksOfItem(String item);

    /** The direct members of a Group; empty for another Item. */
    List<String> membersOf(String item);

    /** The Groups whose state is calculated from this Item's. */
    List<String> calculatedGroupsOf(String item);

    /** Null if there is no such Item. */
    @Nullable
    ItemState stateOf(String item);

    /** The value in the Item's unit. */
    Value inUnitOf(String item, Value value);

    /** Whether a channel's own command comes back to it, as it does from openHAB 5.1. */
    boolean returnsCommandsToTheirChannel();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Recognises the states with which an Item's device, or a rule, confirms our commands. They are no news to the topic
 * that the command came from. Not thread-safe.
 */
@NonNullByDefault
final class Confirmations {
    /** Short, since a device that confirms nothing may really change to an earlier command's value. */
    private static final Duration OVERTAKEN = Duration.ofSeconds(2);

    private record Command(Value value, Origin origin) {}

    private final Expectations recent = new Expectations();
    /** Holds for as long as nothing else moves the Item: a device may be slow, or repeat its state. */
    private @Nullable Command newest;

    void commanded(Value command, Origin origin, long now) {
        recent.add(command, origin, now, OVERTAKEN);
        newest = new Command(command, origin);
    }

    void commandedByOther() {
        newest = null;
    }

    /** The origin of the command that this state confirms; null if it is news. */
    @Nullable
    Origin reported(Value state, long now) {
        Origin origin = recent.takeInOrder(value -> Likeness.confirmedBy(value, state), now);
        Command command = newest;
        if (origin != null) {
            return origin;
        }
        if (command != null && Likeness.confirmedBy(command.value(), state)) {
            return command.origin();
        }
        newest = null;
        return null;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The way that a value came: the topic, the channel that received it, and, if this node sent it there because of
 * another value, that one's origin.
 */
@NonNullByDefault
public record Origin(
        Object bus, String topic, String channel, @Nullable Origin earlier) {
    /** A state from persistence. It may be older than the bus's, so it is sent nowhere. */
    static final Origin RESTORE = new Origin(new Object(), "", "", null);

    /** This way, for a value that had come by that one before. */
    Origin after(Origin first) {
        Origin before = earlier;
        return new Origin(bus, topic, channel, before == null ? first : before.after(first));
    }

    /** Whether sending the value would be an echo. */
    boolean forbids(Object sendingBus, String sendingTopic, String sendingChannel) {
        Origin before = earlier;
        return this == RESTORE
                || channel.equals(sendingChannel)
                || bus == sendingBus && topic.equals(sendingTopic)
                || before != null && before.forbids(sendingBus, sendingTopic, sendingChannel);
    }
}

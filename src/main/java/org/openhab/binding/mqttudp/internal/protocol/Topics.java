/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Rules for topic names, which stay plain strings because one is made for each packet. */
@NonNullByDefault
public final class Topics {
    private Topics() {}

    public static boolean hasWildcard(String topic) {
        return topic.indexOf('+') >= 0 || topic.indexOf('#') >= 0;
    }

    /** Why nothing can be published under this name, or null if it is fine. */
    public static @Nullable String nameFault(String topic) {
        return hasWildcard(topic) ? "it holds a wildcard (+ or #), and nothing can be sent to one" : textFault(topic);
    }

    static @Nullable String textFault(String topicOrFilter) {
        if (topicOrFilter.isEmpty()) {
            return "it is empty";
        }
        return topicOrFilter.indexOf('\0') >= 0 ? "it holds a NUL character" : null;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Consumes messages. It is called under the bus lock, so it must not block. */
@FunctionalInterface
@NonNullByDefault
public interface Subscriber {
    void accept(Message message);

    /** False for a bystander, whose ack would stop the resends that the real receiver needs. */
    default boolean acknowledges(String topic) {
        return true;
    }

    /** True for a gateway that can now pass this node's value on, also one that the bus cannot carry. */
    default boolean passesOn(String topic) {
        return false;
    }
}

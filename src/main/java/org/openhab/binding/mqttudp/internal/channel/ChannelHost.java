/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** One channel's side of openHAB. It is called on the gate's thread, without the bus lock. */
@NonNullByDefault
public interface ChannelHost {
    void updateState(Value state);

    void postCommand(Value command);

    void trigger(String event);
}

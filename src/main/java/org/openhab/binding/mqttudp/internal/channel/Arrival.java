/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Message;

/**
 * A message at one channel.
 *
 * @param at when it came, on the bus's clock
 * @param sendsBefore how many values the channel had sent by then; if it has sent more since, this one is outdated
 */
@NonNullByDefault
record Arrival(Message message, Origin origin, long at, long sendsBefore) {}

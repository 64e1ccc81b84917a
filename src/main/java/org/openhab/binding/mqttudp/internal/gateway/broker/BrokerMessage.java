/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A message to or from a broker. Nobody changes the payload array.
 *
 * @param retain from a broker, this marks a replay at subscription
 * @param origin the id of the gateway that published it, which only MQTT 5 carries; else empty
 */
@NonNullByDefault
public record BrokerMessage(String topic, byte[] payload, int qos, boolean retain, String origin) {}

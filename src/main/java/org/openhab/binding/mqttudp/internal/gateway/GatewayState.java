/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** What a gateway is doing. */
@NonNullByDefault
public sealed interface GatewayState {
    /**
     * @param broker its URL, without secrets
     * @param version of MQTT
     * @param active false while another gateway does the job
     */
    record Connected(String broker, String version, boolean active) implements GatewayState {}

    /** @param cause a sentence for the user, without its full stop */
    record Down(String cause) implements GatewayState {}
}

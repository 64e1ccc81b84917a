/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.net.InetAddress;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Where a bus talks.
 *
 * @param destinations empty for the broadcast address of the chosen or primary network
 * @param networkInterface an interface's name, or an address or range on it; empty for any
 * @param allowedSenders empty for loopback, the attached networks and the destinations
 * @param listens false for a program that only sends, and so should not take unicast packets from a listener
 */
@NonNullByDefault
public record NetworkSettings(
        int port,
        List<InetAddress> destinations,
        String networkInterface,
        List<Subnet> allowedSenders,
        boolean listens) {
    public static final int DEFAULT_PORT = 1883;

    public NetworkSettings sendOnly() {
        return new NetworkSettings(port, destinations, networkInterface, allowedSenders, false);
    }
}

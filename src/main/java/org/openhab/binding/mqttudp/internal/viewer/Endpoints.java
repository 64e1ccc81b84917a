/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.net.InetSocketAddress;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** How people see where a packet came from or goes to. */
@NonNullByDefault
public final class Endpoints {
    private Endpoints() {}

    /** As {@code 192.168.1.5:1883}, with no name look-up. */
    public static String text(InetSocketAddress endpoint) {
        return endpoint.getAddress().getHostAddress() + ":" + endpoint.getPort();
    }
}

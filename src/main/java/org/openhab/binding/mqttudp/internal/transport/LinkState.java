/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.net.InetSocketAddress;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Whether a transport can talk, and on which addresses. */
@NonNullByDefault
public sealed interface LinkState {

    /** @param receiveBuffer the bytes granted, of {@link UdpTransport#RECEIVE_BUFFER} asked for */
    record Up(List<InetSocketAddress> destinations, int sourcePort, List<Subnet> allowedSenders, int receiveBuffer)
            implements LinkState {}

    /** @param cause a sentence for the user, without its full stop */
    record Down(String cause) implements LinkState {}
}

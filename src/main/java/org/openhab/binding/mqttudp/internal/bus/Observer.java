/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Packet;

/** Watches traffic without consuming it, so nothing is acknowledged for it. Called under the bus lock. */
@NonNullByDefault
public interface Observer {

    /**
     * Every datagram from another node. The array is reused after the call.
     *
     * @param packet null if it is malformed
     * @param dropped null if it was accepted
     */
    default void received(
            byte[] datagram,
            int length,
            InetSocketAddress sender,
            @Nullable Packet packet,
            @Nullable DropReason dropped) {}

    /** Every accepted packet. With a key set, these are the validly signed ones. */
    default void heard(Packet packet, InetSocketAddress sender) {}

    default void sent(byte[] datagram, Packet packet) {}

    /** A message with QoS that no ack came for. */
    default void unacknowledged(String topic) {}
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.io.IOException;
import java.net.InetSocketAddress;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Carries datagrams. No method waits for the network. */
@NonNullByDefault
public interface Transport {

    /** Gets what other nodes send, never the transport's own packets. The array is reused after the call. */
    @FunctionalInterface
    interface Receiver {
        void received(byte[] datagram, int length, InetSocketAddress sender, boolean senderAllowed);
    }

    /** Opens the transport, or adapts it to the host's networks as they are now. Call it every few seconds. */
    LinkState maintain(Receiver receiver);

    /**
     * Sends to every destination.
     *
     * @return false if nothing was sent because the system's buffer is full; try again shortly
     */
    boolean send(byte[] datagram) throws IOException;

    /** As {@link #send}, but from a source port of its own, by which gateways tell each other's packets from a node's. */
    default boolean sendAsGateway(byte[] datagram) throws IOException {
        return send(datagram);
    }

    void reply(byte[] datagram, InetSocketAddress to) throws IOException;

    /** How many datagrams the system has discarded unread since the last call, where it tells. */
    default long takeOverruns() {
        return 0;
    }

    /** Closes it for good. */
    void close();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Recognises our own broadcasts by source port and address; content could be a peer's equal press. */
@NonNullByDefault
final class OwnPackets {
    private static final int MAX_KNOWN = 256;

    private final int sourcePort;
    private final int gatewayPort;
    private final Map<InetAddress, Boolean> known = new ConcurrentHashMap<>();

    OwnPackets(int sourcePort, int gatewayPort) {
        this.sourcePort = sourcePort;
        this.gatewayPort = gatewayPort;
    }

    boolean sentFrom(InetSocketAddress sender) {
        if (sender.getPort() != sourcePort && sender.getPort() != gatewayPort) {
            return false;
        }
        if (known.size() > MAX_KNOWN) {
            forgetAddresses();
        }
        // Asked on first sight, so an address that the host has only just gained is recognised too.
        return Boolean.TRUE.equals(known.computeIfAbsent(sender.getAddress(), OwnPackets::isLocal));
    }

    void forgetAddresses() {
        known.clear();
    }

    private static Boolean isLocal(InetAddress address) {
        try {
            return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
        } catch (SocketException e) {
            return true; // The port matches, and an echo does more harm than one lost packet.
        }
    }
}

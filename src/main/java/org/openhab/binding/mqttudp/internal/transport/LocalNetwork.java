/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.net.Inet4Address;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * An IPv4 address of this host.
 *
 * @param up whether its interface is switched on and has a link
 */
@NonNullByDefault
record LocalNetwork(String name, int index, Subnet subnet, boolean loopback, boolean broadcasts, boolean up) {

    /** All of them, by interface index: hardware is numbered before bridges and tunnels. */
    static List<LocalNetwork> all() throws SocketException {
        List<LocalNetwork> found = new ArrayList<>();
        for (NetworkInterface candidate : NetworkInterface.networkInterfaces().toList()) {
            for (InterfaceAddress address : candidate.getInterfaceAddresses()) {
                if (address.getAddress() instanceof Inet4Address) {
                    int prefix = address.getNetworkPrefixLength();
                    boolean loopback = address.getAddress().isLoopbackAddress();
                    found.add(new LocalNetwork(
                            candidate.getName(),
                            candidate.getIndex(),
                            Subnet.of(address.getAddress(), prefix),
                            loopback,
                            !loopback && address.getBroadcast() != null && prefix < 31,
                            isUp(candidate)));
                }
            }
        }
        found.sort(Comparator.comparingInt(LocalNetwork::index));
        return found;
    }

    private static boolean isUp(NetworkInterface candidate) {
        try {
            return candidate.isUp();
        } catch (SocketException removedMeanwhile) {
            return false;
        }
    }

    String downCause() {
        return "Network interface " + name + " is down";
    }

    boolean isNamedBy(String nameOrAddress) {
        Subnet named = Subnet.parse(nameOrAddress);
        return named == null ? name.equals(nameOrAddress) : subnet.contains(named.address());
    }
}

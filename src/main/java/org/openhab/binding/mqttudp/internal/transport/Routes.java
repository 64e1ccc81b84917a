/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Tells whether packets would leave the host, and on the network that they are meant for. */
@NonNullByDefault
final class Routes {
    private Routes() {}

    /** While the network that we chose has no link, we wait for it, and do not move on to a container bridge or the like. */
    static void requireLink(LocalNetwork chosen, List<LocalNetwork> networks) throws IOException {
        LocalNetwork down = downNetworkOf(chosen.subnet().inetAddress(), networks);
        if (down != null) {
            throw new IOException(down.downCause());
        }
    }

    /** One destination that can be reached is enough. */
    static void requireRoute(NetworkPlan plan, List<LocalNetwork> networks) throws IOException {
        List<String> failures = new ArrayList<>();
        for (InetSocketAddress destination : plan.destinations()) {
            String fault = fault(plan.source(), destination, networks);
            if (fault == null) {
                return;
            }
            failures.add(destination.getHostString() + " (" + fault + ")");
        }
        throw new IOException("Cannot reach " + String.join(" or ", failures));
    }

    private static @Nullable String fault(
            InetAddress source, InetSocketAddress destination, List<LocalNetwork> networks) throws IOException {
        if (destination.getAddress().isMulticastAddress()) {
            return null; // Leaves by the home network, which is up.
        }
        // The system would send by the default route, or into a cable that is not plugged in.
        LocalNetwork down = downNetworkOf(destination.getAddress(), networks);
        if (down == null) {
            // Connecting a datagram socket sends nothing, but fails where sending would, and picks the source address.
            try (DatagramChannel probe = DatagramChannel.open(StandardProtocolFamily.INET)) {
                probe.setOption(StandardSocketOptions.SO_BROADCAST, true)
                        .bind(new InetSocketAddress(source, 0))
                        .connect(destination);
                if (probe.getLocalAddress() instanceof InetSocketAddress local) {
                    down = downNetworkOf(local.getAddress(), networks);
                }
            } catch (SocketException e) {
                return Objects.requireNonNullElse(e.getMessage(), e.toString());
            }
        }
        return down == null ? null : down.downCause();
    }

    /** The attached network that holds the address, if none that does is up. */
    private static @Nullable LocalNetwork downNetworkOf(InetAddress address, List<LocalNetwork> networks) {
        List<LocalNetwork> holding = networks.stream()
                .filter(network -> network.subnet().contains(Subnet.bits(address)))
                .toList();
        return holding.isEmpty() || holding.stream().anyMatch(LocalNetwork::up) ? null : holding.get(0);
    }
}

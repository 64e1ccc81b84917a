/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The addresses that follow from the settings and the host's networks at one moment.
 *
 * @param source the address to send from; the wildcard address leaves it to the routing table
 * @param home the network that carries multicast
 * @param excluded the host's other networks, where the settings choose one
 */
@NonNullByDefault
record NetworkPlan(
        InetAddress source,
        LocalNetwork home,
        List<InetSocketAddress> destinations,
        List<Subnet> allowed,
        List<Subnet> excluded) {

    private static final InetAddress WILDCARD = new Subnet(0, 0).inetAddress();
    private static final InetAddress LIMITED_BROADCAST = new Subnet(0, 0).broadcastAddress();

    /**
     * @param primaryBroadcast the host program's choice, which counts only while that network is attached
     * @throws IOException with the cause, if the networks do not allow these settings now
     */
    static NetworkPlan of(NetworkSettings settings, List<LocalNetwork> known, @Nullable InetAddress primaryBroadcast)
            throws IOException {
        List<LocalNetwork> networks = known.stream().filter(LocalNetwork::up).toList();
        String choice = settings.networkInterface();
        boolean confined = !choice.isEmpty();
        List<LocalNetwork> usable = networks.stream()
                .filter(network -> !confined || network.isNamedBy(choice))
                .toList();
        if (usable.isEmpty()) {
            throw new IOException((confined ? "Network interface " + choice : "Every network interface")
                    + " is missing, down or without an IPv4 address. Up now: "
                    + networks.stream().map(LocalNetwork::name).distinct().toList());
        }
        LocalNetwork home =
                Collections.min(usable, Comparator.comparingInt(network -> rank(network, primaryBroadcast)));
        List<InetAddress> targets = settings.destinations().isEmpty()
                ? List.of(defaultDestination(home, confined, primaryBroadcast))
                : settings.destinations();

        List<Subnet> allowed = new ArrayList<>(settings.allowedSenders());
        if (allowed.isEmpty()) {
            networks.stream()
                    .filter(network -> network.loopback() || usable.contains(network))
                    .forEach(network -> allowed.add(network.subnet()));
            targets.stream()
                    .filter(target -> !target.isMulticastAddress() && !contains(allowed, Subnet.bits(target)))
                    .forEach(target -> allowed.add(Subnet.of(target, Integer.SIZE)));
        }
        // Java cannot see which interface a packet came in by, so its source network has to tell.
        List<Subnet> excluded = networks.stream()
                .filter(network -> !network.loopback())
                .map(LocalNetwork::subnet)
                .filter(other -> usable.stream()
                        .noneMatch(own -> other.contains(own.subnet().address())))
                .toList();
        return new NetworkPlan(
                confined ? home.subnet().inetAddress() : WILDCARD,
                home,
                targets.stream()
                        .map(target -> new InetSocketAddress(target, settings.port()))
                        .toList(),
                List.copyOf(allowed),
                excluded);
    }

    private static int rank(LocalNetwork network, @Nullable InetAddress primaryBroadcast) {
        if (network.subnet().broadcastAddress().equals(primaryBroadcast)) {
            return 0;
        }
        return network.broadcasts() ? 1 : 2;
    }

    private static InetAddress defaultDestination(
            LocalNetwork home, boolean confined, @Nullable InetAddress primaryBroadcast) throws IOException {
        InetAddress broadcast = home.subnet().broadcastAddress();
        if (home.broadcasts()) {
            return !confined && LIMITED_BROADCAST.equals(primaryBroadcast) ? LIMITED_BROADCAST : broadcast;
        }
        if (home.loopback() && (confined || broadcast.equals(primaryBroadcast))) {
            return broadcast;
        }
        throw new IOException((confined ? "Network interface " + home.name() + " has" : "This host has")
                + " no broadcast address. Connect it to a network, or set a destination");
    }

    /** Whether the settings left it to the plan which network to talk on. */
    boolean choseHome(NetworkSettings settings) {
        return settings.networkInterface().isEmpty() && (settings.destinations().isEmpty() || !groups().isEmpty());
    }

    boolean allows(InetAddress sender) {
        int bits = Subnet.bits(sender);
        return contains(allowed, bits) && !contains(excluded, bits);
    }

    List<InetAddress> groups() {
        return destinations.stream()
                .map(InetSocketAddress::getAddress)
                .filter(InetAddress::isMulticastAddress)
                .toList();
    }

    private static boolean contains(List<Subnet> subnets, int address) {
        for (int i = 0; i < subnets.size(); i++) {
            if (subnets.get(i).contains(address)) {
                return true;
            }
        }
        return false;
    }
}

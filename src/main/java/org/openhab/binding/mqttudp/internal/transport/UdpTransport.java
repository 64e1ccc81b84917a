/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** UDP over IPv4. It follows the host's networks as they come, go and change. */
@NonNullByDefault
public final class UdpTransport implements Transport {
    /** Rides out about 100 ms of a 50,000 packets a second flood. */
    public static final int RECEIVE_BUFFER = 4 << 20;

    private final NetworkSettings settings;
    private final Supplier<@Nullable String> primaryBroadcast;
    private final ThreadFactory threads;
    private volatile @Nullable Sockets sockets;
    private volatile @Nullable LocalNetwork chosenHome;
    private int sourcePort;
    private boolean closed;

    /** @param primaryBroadcast the host program's preferred broadcast address, if it has one */
    public UdpTransport(NetworkSettings settings, Supplier<@Nullable String> primaryBroadcast, ThreadFactory threads) {
        this.settings = settings;
        this.primaryBroadcast = primaryBroadcast;
        this.threads = threads;
    }

    public UdpTransport(NetworkSettings settings, ThreadFactory threads) {
        this(settings, () -> null, threads);
    }

    @Override
    public LinkState maintain(Receiver receiver) {
        try {
            Subnet primary = Subnet.parse(Objects.requireNonNullElse(primaryBroadcast.get(), ""));
            List<LocalNetwork> networks = LocalNetwork.all();
            LocalNetwork former = chosenHome;
            if (former != null) {
                Routes.requireLink(former, networks);
            }
            NetworkPlan plan = NetworkPlan.of(settings, networks, primary == null ? null : primary.inetAddress());
            Routes.requireRoute(plan, networks);
            chosenHome = plan.choseHome(settings) ? plan.home() : null;
            return follow(plan, receiver);
        } catch (IOException e) {
            closeSockets();
            return new LinkState.Down(Objects.requireNonNullElse(e.getMessage(), e.toString()));
        }
    }

    private synchronized LinkState follow(NetworkPlan plan, Receiver receiver) throws IOException {
        if (closed) {
            throw new IOException("The bus is stopped");
        }
        Sockets current = sockets;
        if (current == null || !current.adopt(plan)) {
            closeSockets();
            current = new Sockets(settings, plan, sourcePort, receiver, threads);
            sourcePort = current.sourcePort;
            sockets = current;
        }
        return current.state();
    }

    @Override
    public boolean send(byte[] datagram) throws IOException {
        return openSockets().send(datagram);
    }

    @Override
    public boolean sendAsGateway(byte[] datagram) throws IOException {
        return openSockets().sendAsGateway(datagram);
    }

    @Override
    public void reply(byte[] datagram, InetSocketAddress to) throws IOException {
        if (!openSockets().send(datagram, to)) {
            throw new IOException("the system's send buffer is full");
        }
    }

    @Override
    public long takeOverruns() {
        Sockets current = sockets;
        return current == null ? 0 : current.takeOverruns();
    }

    private Sockets openSockets() throws IOException {
        Sockets current = sockets;
        if (current == null) {
            throw new IOException("the network is down");
        }
        return current;
    }

    @Override
    public synchronized void close() {
        closed = true;
        closeSockets();
    }

    private synchronized void closeSockets() {
        Sockets current = sockets;
        sockets = null;
        if (current != null) {
            current.close();
        }
    }
}

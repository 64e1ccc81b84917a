/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A transport's open sockets, each with a thread that reads it: one on the shared port, and one to send from, whose
 * port identifies our own packets and receives acks. A third only sends, for gateways.
 */
@NonNullByDefault
final class Sockets implements Closeable {
    private static final int MAX_DATAGRAM = 65_536;

    final int sourcePort;

    private final List<Closeable> opened = new ArrayList<>();
    private final DatagramChannel sender;
    private final DatagramChannel gatewaySender;
    private final OverrunCounter overruns;
    private final OwnPackets ownPackets;
    private final Transport.Receiver receiver;
    private final int receiveBuffer;
    private volatile NetworkPlan plan;
    private volatile boolean broken;

    /** @param formerPort the source port to use again if it is free, by which receivers know a resend; or zero */
    Sockets(
            NetworkSettings settings,
            NetworkPlan plan,
            int formerPort,
            Transport.Receiver receiver,
            ThreadFactory threads)
            throws IOException {
        this.plan = plan;
        this.receiver = receiver;
        overruns = new OverrunCounter(settings.port());
        try {
            DatagramChannel listener = settings.listens() ? openListener(settings.port()) : null;
            sender = openSender(formerPort);
            sourcePort = sender.socket().getLocalPort();
            gatewaySender = openSender(0);
            ownPackets = new OwnPackets(sourcePort, gatewaySender.socket().getLocalPort());
            receiveBuffer = (listener == null ? sender : listener).socket().getReceiveBufferSize();
            Selector replies = Selector.open();
            opened.add(replies);
            sender.register(replies, SelectionKey.OP_READ);
            start(threads, () -> read(sender, replies));
            if (listener != null) {
                start(threads, () -> read(listener, null));
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    private static void start(ThreadFactory threads, Runnable reader) {
        Objects.requireNonNull(threads.newThread(reader)).start();
    }

    private DatagramChannel openChannel() throws IOException {
        DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET);
        opened.add(channel);
        // Linux grants less in silence; the JDK retries with less where a system refuses.
        return channel.setOption(StandardSocketOptions.SO_RCVBUF, UdpTransport.RECEIVE_BUFFER);
    }

    private DatagramChannel openListener(int port) throws IOException {
        DatagramChannel channel = openChannel().setOption(StandardSocketOptions.SO_REUSEADDR, true);
        try {
            channel.bind(new InetSocketAddress(port));
            overruns.bound();
        } catch (BindException e) {
            throw new IOException(
                    "Cannot listen on UDP port " + port + " (" + e.getMessage()
                            + "). Stop the program that holds it, or choose another port",
                    e);
        }
        for (InetAddress group : plan.groups()) {
            channel.join(group, homeInterface());
        }
        return channel;
    }

    private DatagramChannel openSender(int formerPort) throws IOException {
        DatagramChannel channel = openChannel().setOption(StandardSocketOptions.SO_BROADCAST, true);
        if (!plan.groups().isEmpty()) {
            channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, homeInterface());
        }
        // Non-blocking, so that a caller never waits, and its interruption cannot close the channel.
        channel.configureBlocking(false);
        try {
            return channel.bind(new InetSocketAddress(plan.source(), formerPort));
        } catch (BindException taken) {
            return channel.bind(new InetSocketAddress(plan.source(), 0));
        }
    }

    private NetworkInterface homeInterface() throws IOException {
        NetworkInterface home = NetworkInterface.getByIndex(plan.home().index());
        if (home == null) {
            throw new IOException("Network interface " + plan.home().name() + " is missing");
        }
        return home;
    }

    private void read(DatagramChannel channel, @Nullable Selector whenEmpty) {
        ByteBuffer buffer = ByteBuffer.allocateDirect(MAX_DATAGRAM);
        byte[] datagram = new byte[MAX_DATAGRAM];
        try {
            while (true) {
                if (channel.receive(buffer.clear()) instanceof InetSocketAddress from) {
                    if (!ownPackets.sentFrom(from)) {
                        int length = buffer.position();
                        buffer.get(0, datagram, 0, length);
                        receiver.received(datagram, length, from, plan.allows(from.getAddress()));
                    }
                } else if (whenEmpty != null) {
                    whenEmpty.select(key -> {});
                }
            }
        } catch (IOException | ClosedSelectorException closedOrFailed) {
            // The transport reopens broken sockets, unless it closed them itself.
        } finally {
            broken = true;
        }
    }

    /** Switches to a new plan, unless that takes new sockets. */
    boolean adopt(NetworkPlan next) {
        boolean sameGroups = next.groups().isEmpty() || next.home().equals(plan.home());
        if (broken || !next.source().equals(plan.source()) || !sameGroups) {
            return false;
        }
        plan = next;
        ownPackets.forgetAddresses();
        return true;
    }

    LinkState state() {
        return new LinkState.Up(plan.destinations(), sourcePort, plan.allowed(), receiveBuffer);
    }

    long takeOverruns() {
        return overruns.take();
    }

    boolean send(byte[] datagram) throws IOException {
        return sendToAll(sender, datagram);
    }

    boolean sendAsGateway(byte[] datagram) throws IOException {
        return sendToAll(gatewaySender, datagram);
    }

    private boolean sendToAll(DatagramChannel from, byte[] datagram) throws IOException {
        List<InetSocketAddress> destinations = plan.destinations();
        IOException failure = null;
        for (int i = 0; i < destinations.size(); i++) {
            try {
                if (from.send(ByteBuffer.wrap(datagram), destinations.get(i)) == 0) {
                    if (i == 0) {
                        return false;
                    }
                    throw new IOException("the system's send buffer is full");
                }
            } catch (IOException e) {
                failure = new IOException(destinations.get(i).getHostString() + ": " + e.getMessage(), e);
            }
        }
        if (failure != null) {
            throw failure;
        }
        return true;
    }

    boolean send(byte[] datagram, InetSocketAddress to) throws IOException {
        return sender.send(ByteBuffer.wrap(datagram), to) > 0;
    }

    @Override
    public void close() {
        for (Closeable closeable : opened) {
            try {
                closeable.close();
            } catch (IOException e) {
                // A datagram socket has nothing to flush, and the others must still be closed.
            }
        }
    }
}

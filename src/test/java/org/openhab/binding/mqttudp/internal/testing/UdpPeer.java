/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.protocol.MalformedPacketException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketDecoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

/** Another node on loopback, made of plain sockets. It hears everything on the port but its own datagrams. */
public final class UdpPeer implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 20;

    private final int port;
    private final DatagramSocket listener;
    private final DatagramSocket sender;
    private final BlockingQueue<Packet> heard = new LinkedBlockingQueue<>();

    public UdpPeer(int port) {
        this(port, "127.0.0.1");
    }

    /** @param address any of 127.0.0.0/8, to appear as a host of its own */
    public UdpPeer(int port, String address) {
        this.port = port;
        try {
            listener = new DatagramSocket(null);
            listener.setReuseAddress(true);
            listener.setReceiveBufferSize(UdpTransport.RECEIVE_BUFFER);
            listener.bind(new InetSocketAddress(Loopback.BROADCAST, port));
            sender = new DatagramSocket(new InetSocketAddress(address, 0));
            sender.setBroadcast(true);
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
        for (DatagramSocket socket : List.of(listener, sender)) {
            SystemScheduler.daemonThreads("test-peer")
                    .newThread(() -> read(socket))
                    .start();
        }
    }

    public void publish(String topic, String payload) {
        send(Packet.publish(topic, payload.getBytes(UTF_8), 0, false));
    }

    public void send(Packet packet) {
        send(PacketEncoder.encode(packet));
    }

    public void send(byte[] datagram) {
        try {
            sender.send(new DatagramPacket(datagram, datagram.length, new InetSocketAddress(Loopback.BROADCAST, port)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for the next packet that fits, and discards those before it. */
    public Packet next(Predicate<Packet> wanted) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (true) {
                Packet packet = heard.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                assertThat(packet).as("the awaited packet").isNotNull();
                if (wanted.test(packet)) {
                    return packet;
                }
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public Packet next(PacketType type) {
        return next(packet -> packet.type() == type);
    }

    /** The next PUBLISH, as {@code topic=payload}. */
    public String nextPublish() {
        return text(next(PacketType.PUBLISH));
    }

    /** Takes every PUBLISH heard so far, as {@code topic=payload}. */
    public List<String> takePublished() {
        List<Packet> packets = new ArrayList<>();
        heard.drainTo(packets);
        return packets.stream()
                .filter(packet -> packet.type() == PacketType.PUBLISH)
                .map(UdpPeer::text)
                .toList();
    }

    private static String text(Packet packet) {
        return packet.topic() + "=" + new String(packet.payload(), UTF_8);
    }

    private void read(DatagramSocket socket) {
        DatagramPacket datagram = new DatagramPacket(new byte[65_536], 65_536);
        PacketDecoder decoder = new PacketDecoder();
        SocketAddress own = sender.getLocalSocketAddress();
        while (!socket.isClosed()) {
            try {
                socket.receive(datagram);
                if (!datagram.getSocketAddress().equals(own)) {
                    heard.add(decoder.decode(datagram.getData(), datagram.getLength()));
                }
            } catch (IOException | MalformedPacketException e) {
                // Closed, or garbage from another test peer.
            }
        }
    }

    @Override
    public void close() {
        listener.close();
        sender.close();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;

import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;

/** A device at its cheapest: it writes and reads bare packets, on the bus or on a connection to a broker. */
final class Device implements AutoCloseable {
    /** MQTT 3.1.1, with a clean session, no keep-alive and the client id {@code d}. */
    private static final byte[] CONNECT = {0x10, 13, 0, 4, 'M', 'Q', 'T', 'T', 4, 2, 0, 0, 0, 1, 'd'};

    private final DatagramChannel udp = DatagramChannel.open().setOption(StandardSocketOptions.SO_BROADCAST, true);
    private final Socket tcp = new Socket();

    Device() throws IOException {}

    /** At QoS 0, these are the bytes of classic MQTT too. */
    static byte[] publish(String name, String payload) {
        return PacketEncoder.encode(Packet.publish(Home.topicOf(name), payload.getBytes(UTF_8), 0, false));
    }

    void broadcast(byte[] packet, InetSocketAddress bus) throws IOException {
        udp.send(ByteBuffer.wrap(packet), bus);
    }

    void connect(int brokerPort, String subscription) throws IOException {
        tcp.setTcpNoDelay(true);
        tcp.setSoTimeout(60_000);
        tcp.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), brokerPort));
        write(CONNECT);
        read();
        byte[] filter = subscription.getBytes(UTF_8);
        write(ByteBuffer.allocate(filter.length + 7)
                .put(new byte[] {(byte) 0x82, (byte) (filter.length + 5), 0, 1, 0, (byte) filter.length})
                .put(filter)
                .array());
        read();
    }

    void write(byte[] packet) throws IOException {
        tcp.getOutputStream().write(packet);
    }

    /** Waits for the broker's next packet, and gives the time at which it began. */
    long read() throws IOException {
        InputStream input = tcp.getInputStream();
        byte[] header = input.readNBytes(2);
        long now = System.nanoTime();
        input.skipNBytes(header[1]);
        return now;
    }

    @Override
    public void close() throws IOException {
        udp.close();
        tcp.close();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.protocol.MalformedPacketException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketDecoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.Subnet;
import org.openhab.binding.mqttudp.internal.transport.Transport;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

/** A seeded broadcast network on a manual clock, with loss, duplication and reordering. It opens no socket. */
public final class SimulatedNetwork {
    /** A datagram that a node or a test put on the network; {@code to} is null for a broadcast. */
    public record Sent(InetSocketAddress from, InetSocketAddress to, byte[] datagram, Packet packet, long atNanos) {
        public String text() {
            return packet.topic() + "=" + new String(packet.payload(), UTF_8);
        }
    }

    /** A started bus on this network. */
    public record Node(Bus bus, InetSocketAddress address, RecordingLog log) {}

    public final ManualScheduler clock = new ManualScheduler();
    public final List<Sent> traffic = new ArrayList<>();

    /** The chance that one receiver misses one datagram. */
    public double loss;

    public double duplication;
    /** Each copy takes a random time up to this, so packets overtake each other. */
    public Duration maxDelay = Duration.ZERO;

    /** Datagrams that reach nobody. */
    public Predicate<Sent> lost = sent -> false;

    private final Random random;
    private final Map<InetSocketAddress, Transport.Receiver> receivers = new LinkedHashMap<>();
    private int hosts;

    public SimulatedNetwork(long seed) {
        random = new Random(seed);
    }

    /** An address of its own, for a test that plays another implementation through {@link #send}. */
    public InetSocketAddress newAddress() {
        return new InetSocketAddress(new Subnet(0x7f000100 + ++hosts, 32).inetAddress(), 40_000);
    }

    public Node join(String... settings) {
        RecordingLog log = new RecordingLog();
        Node node = new Node(new Bus(clock, log, new Random(random.nextLong())), newAddress(), log);
        restart(node, settings);
        return node;
    }

    public void restart(Node node, String... settings) {
        node.bus().start(Settings.bus(settings), new Port(node.address()), state -> {});
        clock.runDue();
    }

    /** Broadcasts, and runs what falls due at once. */
    public void send(InetSocketAddress from, byte[] datagram) {
        carry(from, null, datagram);
        clock.runDue();
    }

    public void send(InetSocketAddress from, Packet packet) {
        send(from, PacketEncoder.encode(packet));
    }

    public void publish(InetSocketAddress from, String topic, String payload) {
        send(from, Packet.publish(topic, payload.getBytes(UTF_8), 0, false));
    }

    public List<Sent> sentBy(Node node, PacketType type) {
        return traffic.stream()
                .filter(sent -> sent.from().equals(node.address())
                        && sent.packet() != null
                        && sent.packet().type() == type)
                .toList();
    }

    /** What a node published so far, as {@code topic=payload}. */
    public List<String> publishedBy(Node node) {
        return sentBy(node, PacketType.PUBLISH).stream().map(Sent::text).toList();
    }

    private void carry(InetSocketAddress from, InetSocketAddress to, byte[] datagram) {
        Sent sent = new Sent(from, to, datagram, decodeOrNull(datagram), clock.nanoTime());
        traffic.add(sent);
        if (lost.test(sent)) {
            return;
        }
        receivers.forEach((address, receiver) -> {
            if (!address.equals(from) && (to == null || to.equals(address)) && random.nextDouble() >= loss) {
                for (int copies = random.nextDouble() < duplication ? 2 : 1; copies > 0; copies--) {
                    clock.schedule(
                            (long) (random.nextDouble() * maxDelay.toNanos()),
                            () -> receiver.received(datagram, datagram.length, from, true));
                }
            }
        });
    }

    private static Packet decodeOrNull(byte[] datagram) {
        try {
            return new PacketDecoder().decode(datagram, datagram.length);
        } catch (MalformedPacketException e) {
            return null;
        }
    }

    private final class Port implements Transport {
        private final InetSocketAddress address;

        Port(InetSocketAddress address) {
            this.address = address;
        }

        @Override
        public LinkState maintain(Receiver receiver) {
            receivers.put(address, receiver);
            return new LinkState.Up(List.of(), address.getPort(), List.of(), UdpTransport.RECEIVE_BUFFER);
        }

        @Override
        public boolean send(byte[] datagram) {
            carry(address, null, datagram);
            return true;
        }

        @Override
        public void reply(byte[] datagram, InetSocketAddress to) {
            carry(address, to, datagram);
        }

        @Override
        public void close() {
            receivers.remove(address);
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.NetworkSettings;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.Mqtt3Client;
import com.hivemq.client.mqtt.mqtt3.message.publish.Mqtt3Publish;

/** The ways to carry a 4-byte value from one process to another. */
enum Contender {
    /** The same datagram on the same sockets as ours, but made only once and never read. */
    SOCKET {
        @Override
        Sender open(int port, String out, String in, Runnable onMessage) throws IOException {
            DatagramChannel sender = DatagramChannel.open(StandardProtocolFamily.INET)
                    .setOption(StandardSocketOptions.SO_BROADCAST, true)
                    .bind(null);
            if (in != null) {
                listen(port, sender.socket().getLocalPort(), onMessage);
            }
            InetSocketAddress bus = new InetSocketAddress(Loopback.BROADCAST, port);
            byte[] bytes = PacketEncoder.encode(Packet.publish(out, VALUE, 0, false));
            ByteBuffer datagram = ByteBuffer.allocateDirect(bytes.length).put(bytes);
            return () -> sender.send(datagram.rewind(), bus);
        }

        private void listen(int port, int ownPort, Runnable onMessage) throws IOException {
            DatagramChannel listener = DatagramChannel.open(StandardProtocolFamily.INET)
                    .setOption(StandardSocketOptions.SO_REUSEADDR, true)
                    .setOption(StandardSocketOptions.SO_RCVBUF, UdpTransport.RECEIVE_BUFFER)
                    .bind(new InetSocketAddress(port));
            ByteBuffer buffer = ByteBuffer.allocateDirect(2048);
            new Thread(() -> {
                        try {
                            while (listener.receive(buffer.clear()) instanceof InetSocketAddress from) {
                                if (from.getPort() != ownPort) {
                                    onMessage.run();
                                }
                            }
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    })
                    .start();
        }
    },

    OURS {
        @Override
        Sender open(int port, String out, String in, Runnable onMessage) {
            return onBus(Loopback.settings(port, "sendRate=0"), out, in, onMessage);
        }
    },

    SIGNED {
        @Override
        Sender open(int port, String out, String in, Runnable onMessage) {
            return onBus(Loopback.settings(port, "sendRate=0", "key=benchmark"), out, in, onMessage);
        }
    },

    /** HiveMQ's client as openHAB's core uses it, at QoS 0. */
    BROKER {
        @Override
        Sender open(int port, String out, String in, Runnable onMessage) {
            Mqtt3AsyncClient client = Mqtt3Client.builder()
                    .serverHost("127.0.0.1")
                    .serverPort(port)
                    .buildAsync();
            client.connect().join();
            if (in != null) {
                client.subscribeWith()
                        .topicFilter(in)
                        .qos(com.hivemq.client.mqtt.datatypes.MqttQos.AT_MOST_ONCE)
                        .callback(message -> onMessage.run())
                        .send()
                        .join();
            }
            Mqtt3Publish message =
                    Mqtt3Publish.builder().topic(out).payload(VALUE).build();
            // The client would otherwise queue without limit.
            Semaphore unwritten = new Semaphore(4_096);
            return () -> {
                unwritten.acquire();
                client.publish(message).whenComplete((sent, failure) -> unwritten.release());
            };
        }
    },

    /** The reference Java library, with its throttle off. It always signs, and always uses port 1883. */
    REFERENCE {
        @Override
        Sender open(int port, String out, String in, Runnable onMessage) throws Throwable {
            type("Engine").getMethod("setThrottle", int.class).invoke(null, 0);
            Class<?> packet = type("PublishPacket");
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            MethodHandle make = lookup.findConstructor(
                    packet, MethodType.methodType(void.class, String.class, byte.class, byte[].class));
            MethodHandle send =
                    lookup.findVirtual(packet, "send", MethodType.methodType(void.class, InetAddress.class));
            if (in != null) {
                listen(lookup.findVirtual(packet, "getTopic", MethodType.methodType(String.class)), in, onMessage);
            }
            InetAddress bus = InetAddress.getByName(Loopback.BROADCAST);
            return () -> {
                send.invoke(make.invoke(out, (byte) 0, VALUE), bus);
            };
        }

        private void listen(MethodHandle topicOf, String in, Runnable onMessage) throws ReflectiveOperationException {
            Consumer<Object> sink = packet -> {
                try {
                    if (in.equals((String) topicOf.invoke(packet))) {
                        onMessage.run();
                    }
                } catch (Throwable e) {
                    throw new IllegalStateException(e);
                }
            };
            Class<?> server = type("PacketSourceServer");
            server.getMethod("setSink", Consumer.class)
                    .invoke(server.getConstructor().newInstance(), sink);
        }

        private Class<?> type(String name) throws ClassNotFoundException {
            return Class.forName("ru.dz.mqtt_udp." + name);
        }
    };

    private static final byte[] VALUE = "21.5".getBytes(UTF_8);

    interface Sender {
        void send() throws Throwable;
    }

    /**
     * @param out the topic to send on
     * @param in the topic to hear, or null for a node that only sends
     */
    abstract Sender open(int port, String out, String in, Runnable onMessage) throws Throwable;

    private static Sender onBus(BusSettings settings, String out, String in, Runnable onMessage) {
        ThreadFactory threads = SystemScheduler.daemonThreads("bus");
        Bus bus = new Bus(new SystemScheduler(threads), new RecordingLog());
        if (in != null) {
            bus.subscribe(new TopicFilter(in), message -> onMessage.run());
        }
        NetworkSettings network = in == null ? settings.network().sendOnly() : settings.network();
        CompletableFuture<LinkState> link = new CompletableFuture<>();
        bus.start(settings, new UdpTransport(network, threads), link::complete);
        link.join();
        return () -> bus.publish(Publication.of(out, VALUE));
    }
}

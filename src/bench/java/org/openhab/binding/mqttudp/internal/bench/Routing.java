/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A datagram from the transport to its subscriber, through every check of the bus. */
@State(Scope.Thread)
public class Routing {
    private static final int DATAGRAMS = 1 << 16;
    private static final InetSocketAddress SENDER = new InetSocketAddress(InetAddress.getLoopbackAddress(), 40_000);

    /** Each is a subscriber, and every tenth has a wildcard. */
    @Param({"10", "10000"})
    public int channels;

    private final byte[] buffer = new byte[128];
    private final Map<String, Subscriber> bareMap = new HashMap<>();
    private MemoryTransport node;
    private byte[] traffic;
    private int length;
    private long fed;
    private long delivered;

    @Setup
    public void subscribe() {
        node = new MemoryTransport(new SystemScheduler(SystemScheduler.daemonThreads("bus")), 1);
        for (int i = 0; i < channels; i++) {
            String filter = i % 10 > 0 ? topic(i) : topic(i).replace("temperature", i % 20 == 0 ? "+" : "#");
            Subscriber subscriber = message -> delivered++;
            node.bus.subscribe(new TopicFilter(filter), subscriber);
            bareMap.put(topic(i), subscriber);
        }
        node.start().join();

        // In one array, as a socket would give them: the datagrams themselves must not miss the cache.
        length = datagram(0).length;
        ByteBuffer all = ByteBuffer.allocate(DATAGRAMS * length);
        new Random(1).ints(DATAGRAMS, 0, channels).forEach(channel -> all.put(datagram(channel)));
        traffic = all.array();
    }

    /** Every channel is equally busy, in random order. */
    @Benchmark
    public void spread() {
        receive(DATAGRAMS);
    }

    /** Ten packets again and again, however many channels there are. */
    @Benchmark
    public void hot() {
        receive(10);
    }

    /** No bus, only the least that any router does: it shows what the CPU's cache charges for the channels. */
    @Benchmark
    public void map() {
        int topicStart = (int) (fed++ % DATAGRAMS) * length + 4;
        bareMap.get(new String(traffic, topicStart, traffic[topicStart - 1], UTF_8))
                .accept(null);
    }

    @TearDown
    public void check() {
        node.bus.stop();
        assertThat(delivered).isEqualTo(fed);
    }

    private void receive(int kinds) {
        System.arraycopy(traffic, (int) (fed++ % kinds) * length, buffer, 0, length);
        node.receive(buffer, length, SENDER);
    }

    private static byte[] datagram(int channel) {
        return PacketEncoder.encode(Packet.publish(topic(channel), "21.5".getBytes(UTF_8), 0, false));
    }

    private static String topic(int channel) {
        return String.format(Locale.ROOT, "home/room%04d/temperature", channel);
    }
}

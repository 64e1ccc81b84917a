/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

/** 50,000 packets a second, while a wall switch is pressed. The latency is printed, not judged. */
@EnabledIfSystemProperty(named = "flood.seconds", matches = "\\d+", disabledReason = "A long run: give -Dflood.seconds")
class FloodIT extends DistributionTest {
    private static final int CHANNELS = 200;
    private static final int PACKETS_PER_MILLISECOND = 50;
    private static final int MILLIS_PER_PRESS = 100;
    private static final int WARM_UP_SECONDS = 20;
    private static final long TOLERATED_GROWTH = 16 << 20;

    enum Flood {
        STATES("", n -> value("load/" + n % CHANNELS, n)),
        COMMANDS(", postCommand=true", n -> value("load/0", n)),
        SLOW_TRANSFORMATION(", transformationPattern=\"SLOW(20)\"", n -> value("load/" + n % CHANNELS, n)),
        DISTINCT_TOPICS("", n -> value("storm/" + n % 1_000_000 + "/value", n)),
        GARBAGE(
                "",
                n -> ByteBuffer.allocate(12)
                        .putLong(n * 0x9e3779b97f4a7c15L)
                        .putInt(n)
                        .array()),
        PINGS("", n -> PacketEncoder.encode(Packet.PINGREQ));

        final String parameters;
        final IntFunction<byte[]> datagram;

        Flood(String parameters, IntFunction<byte[]> datagram) {
            this.parameters = parameters;
            this.datagram = datagram;
        }
    }

    private final List<Long> pressed = new ArrayList<>();
    private final List<Long> arrived = Collections.synchronizedList(new ArrayList<>());
    private final InetSocketAddress bus = new InetSocketAddress(Loopback.BROADCAST, port);

    static Stream<Flood> floods() {
        String chosen = System.getProperty("flood.kinds", "").toUpperCase(Locale.ROOT);
        return Stream.of(Flood.values()).filter(flood -> chosen.isEmpty() || chosen.contains(flood.name()));
    }

    @ParameterizedTest
    @MethodSource("floods")
    void noPressIsLostAndEachChannelEndsOnItsLastValue(Flood flood) throws IOException {
        load(
                each("Type number : c%d [ stateTopic=\"load/%<d\", requestState=false" + flood.parameters + " ]\n")
                        + "Type switch : button [ topic=\"button\", postCommand=true ]",
                each("Number Load%d { channel=\"~c%<d\" }\n") + "Switch Button { channel=\"~button\" }");
        peer.close();
        events.close();
        events = new EventFeed(rest, "openhab/items/Button/command", () -> arrived.add(System.nanoTime()));

        try (DatagramChannel socket =
                DatagramChannel.open().setOption(java.net.StandardSocketOptions.SO_BROADCAST, true)) {
            send(socket, flood, WARM_UP_SECONDS, false);
            long heapBefore = liveHeap();
            int seconds = Integer.getInteger("flood.seconds");
            double rate = send(socket, flood, seconds, true);
            for (int i = 0; i < CHANNELS; i++) {
                socket.send(ByteBuffer.wrap(value("load/" + i, -1)), bus);
            }

            IntStream.range(0, CHANNELS).forEach(i -> awaitState("Load" + i, "-1"));
            long heapAfter = liveHeap();
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.0f packets/s for %d s; %d of %d presses; heap %d -> %d MB; %d log lines%n%s",
                    flood,
                    rate,
                    seconds,
                    arrived.size(),
                    pressed.size(),
                    heapBefore >> 20,
                    heapAfter >> 20,
                    log().lines().count(),
                    openHab.console("openhab:mqttudp status"));
            assertThat(arrived).hasSameSizeAs(pressed);
            printLatency(flood);
            assertThat(heapAfter - heapBefore).isLessThan(TOLERATED_GROWTH);
            assertThat(log().lines()
                            .filter(line -> line.contains("The queue for a subscriber"))
                            .count())
                    .as("queue warnings")
                    .isZero();
            assertThat(log().lines().filter(line -> !line.contains("PersistentInbox")))
                    .as("the log, without openHAB's line for each inbox entry")
                    .hasSizeLessThan(200);
        }
    }

    /** Gives the rate that it reached. */
    private double send(DatagramChannel socket, Flood flood, int seconds, boolean pressing) throws IOException {
        long start = System.nanoTime();
        int sent = 0;
        for (int millis = 0; millis < seconds * 1000; millis++) {
            LockSupport.parkNanos(start + TimeUnit.MILLISECONDS.toNanos(millis) - System.nanoTime());
            for (int i = 0; i < PACKETS_PER_MILLISECOND; i++) {
                socket.send(ByteBuffer.wrap(flood.datagram.apply(sent++)), bus);
            }
            if (pressing && millis % MILLIS_PER_PRESS == 0) {
                pressed.add(System.nanoTime());
                socket.send(ByteBuffer.wrap(value("button", pressed.size() % 2)), bus);
            }
        }
        return sent * 1e9 / (System.nanoTime() - start);
    }

    private void printLatency(Flood flood) {
        double[] millis = IntStream.range(0, pressed.size())
                .mapToDouble(i -> (arrived.get(i) - pressed.get(i)) / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%s: press to Item event, median %.1f ms, p99 %.1f ms%n",
                flood,
                millis[millis.length / 2],
                millis[millis.length * 99 / 100]);
    }

    private long liveHeap() {
        String[] words = openHab.diagnose("GC.class_histogram").strip().split("\\s+");
        return Long.parseLong(words[words.length - 1]);
    }

    private static String each(String line) {
        return IntStream.range(0, CHANNELS).mapToObj(line::formatted).collect(Collectors.joining());
    }

    private static byte[] value(String topic, int number) {
        return PacketEncoder.encode(Packet.publish(topic, String.valueOf(number).getBytes(UTF_8), 0, false));
    }
}

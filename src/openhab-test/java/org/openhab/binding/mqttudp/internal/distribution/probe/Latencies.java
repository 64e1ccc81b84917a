/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntFunction;

import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openhab.core.events.EventPublisher;
import org.openhab.core.io.transport.mqtt.MqttBrokerConnection;
import org.openhab.core.items.events.ItemEventFactory;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingUID;
import org.osgi.framework.BundleContext;

/** From a packet to its Item's event, and from a command to its packet. The ways take turns, one value at a time. */
final class Latencies implements AutoCloseable {
    private static final int WARM_UP = 4_000;
    /** Lets the threads of the last value go to sleep, as they do in a home. */
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(1);

    private static final String KEY = "benchmark";
    private static final InetSocketAddress PLAIN_BUS = new InetSocketAddress(Home.BROADCAST, 18_831);
    private static final InetSocketAddress SIGNED_BUS = new InetSocketAddress(Home.BROADCAST, 18_832);
    private static final InetSocketAddress COMMAND_BUS = new InetSocketAddress(Home.BROADCAST, 18_833);
    private static final InetSocketAddress BARE_SOCKET = new InetSocketAddress(Home.BROADCAST, 18_834);

    private interface Way {
        /** Gives the nanoseconds that the value took. */
        long carry(int value) throws Exception;
    }

    private interface Departure {
        void run() throws Exception;
    }

    private final Home home;
    private final Device device = new Device();
    private final MqttBrokerConnection broker;
    private final DatagramSocket commandListener = listener(COMMAND_BUS);
    private final DatagramSocket bareListener = listener(BARE_SOCKET);
    private final Map<String, Way> ways = new LinkedHashMap<>();
    private final Map<String, Thing> floors = new HashMap<>();

    Latencies(BundleContext context, int brokerPort) throws IOException {
        home = new Home(context);
        broker = new MqttBrokerConnection("127.0.0.1", brokerPort, false, "openhab");
        device.connect(brokerPort, Home.topicOf("out_broker"));
    }

    /** Gives each way's median and 99th percentile in microseconds. */
    Map<String, Double> measure(int samples) throws Exception {
        addThings();
        home.start();
        broker.start().get(1, TimeUnit.MINUTES);
        addWaysIn();
        addWaysOut();

        Map<String, long[]> times = new HashMap<>();
        for (int i = -WARM_UP; i < samples; i++) {
            for (Map.Entry<String, Way> way : ways.entrySet()) {
                LockSupport.parkNanos(i < 0 ? 0 : PAUSE);
                times.computeIfAbsent(way.getKey(), unused -> new long[samples])[Math.max(i, 0)] =
                        way.getValue().carry(10_000 + i);
            }
        }
        Map<String, Double> micros = new TreeMap<>();
        times.forEach((name, nanos) -> {
            Arrays.sort(nanos);
            micros.put(name, nanos[samples / 2] / 1e3);
            micros.put(name + "_p99", nanos[samples * 99 / 100] / 1e3);
        });
        return micros;
    }

    private void addThings() {
        ThingUID plain = home.addBridge(Home.OURS, "plain", PLAIN_BUS.getPort(), "");
        addThing(plain, "in_ours", Map.of());
        addThing(plain, "in_transformed", Map.of("transformationPattern", List.of("REGEX(value=(.*))")));
        addThing(home.addBridge(Home.OURS, "signed", SIGNED_BUS.getPort(), KEY), "in_signed", Map.of());
        addThing(
                home.addBridge(Home.OURS, "commands", COMMAND_BUS.getPort(), ""),
                "out_ours",
                Map.of("requestState", false));
        ThingUID floor = home.addBridge(Floor.BINDING, "floor", 0, "");
        for (String name : List.of("in_floor", "in_socket", "in_broker", "out_floor", "out_socket", "out_broker")) {
            floors.put(name, addThing(floor, name, Map.of()));
        }
    }

    private Thing addThing(ThingUID bridge, String name, Map<String, Object> parameters) {
        return home.addThing(bridge, name, thing -> List.of(home.channel(thing, name, "number", "Number", parameters)));
    }

    private void addWaysIn() throws Exception {
        Consumer<String> floor = updater("in_floor");
        ways.put("in_floor", value -> untilChange("in_floor", value, () -> floor.accept("" + value)));
        addBroadcast("in_ours", PLAIN_BUS, value -> Device.publish("in_ours", "" + value));
        addBroadcast("in_transformed", PLAIN_BUS, value -> Device.publish("in_transformed", "value=" + value));

        Signer signer = new Signer(KEY);
        addBroadcast(
                "in_signed",
                SIGNED_BUS,
                value -> PacketEncoder.encode(
                        Packet.publish(Home.topicOf("in_signed"), ("" + value).getBytes(UTF_8), 0, false)
                                .stamped(value + 10_000, System.currentTimeMillis()),
                        signer));

        Consumer<String> socket = updater("in_socket");
        new Thread(() -> {
                    try {
                        while (true) {
                            socket.accept(receive(bareListener));
                        }
                    } catch (IOException closed) {
                        // The measurement is over.
                    }
                })
                .start();
        addBroadcast("in_socket", BARE_SOCKET, value -> ("" + value).getBytes(UTF_8));

        Consumer<String> brokered = updater("in_broker");
        broker.subscribe(Home.topicOf("in_broker"), (topic, payload) -> brokered.accept(new String(payload, UTF_8)))
                .get(1, TimeUnit.MINUTES);
        ways.put("in_broker", value -> {
            byte[] packet = Device.publish("in_broker", "" + value);
            return untilChange("in_broker", value, () -> device.write(packet));
        });
    }

    private Consumer<String> updater(String name) {
        Floor.Handler handler = home.floorHandler(floors.get(name));
        ChannelUID channel = floors.get(name).getChannels().get(0).getUID();
        return text -> handler.update(channel, new DecimalType(new BigDecimal(text)));
    }

    private void addBroadcast(String name, InetSocketAddress bus, IntFunction<byte[]> packets) {
        ways.put(name, value -> {
            byte[] packet = packets.apply(value);
            return untilChange(name, value, () -> device.broadcast(packet, bus));
        });
    }

    private long untilChange(String item, int value, Departure departure) throws Exception {
        long start = System.nanoTime();
        departure.run();
        return home.changeTo(item, value) - start;
    }

    private void addWaysOut() {
        BlockingQueue<Long> handled = new LinkedBlockingQueue<>();
        onCommand("out_floor", text -> handled.add(System.nanoTime()));
        addCommand("out_floor", () -> Home.next(handled));

        Callable<Long> broadcast = () -> {
            receive(commandListener);
            return System.nanoTime();
        };
        addCommand("out_ours", broadcast);
        onCommand("out_socket", text -> {
            try {
                device.broadcast(Device.publish("out_socket", text), COMMAND_BUS);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        addCommand("out_socket", broadcast);

        onCommand("out_broker", text -> broker.publish(Home.topicOf("out_broker"), text.getBytes(UTF_8), 0, false));
        addCommand("out_broker", device::read);
    }

    private void onCommand(String name, Consumer<String> action) {
        home.floorHandler(floors.get(name)).onCommand = command -> action.accept(command.toString());
    }

    private void addCommand(String item, Callable<Long> arrival) {
        EventPublisher events = home.service(EventPublisher.class);
        ways.put(item, value -> {
            long start = System.nanoTime();
            events.post(ItemEventFactory.createCommandEvent(item, new DecimalType(value)));
            long time = arrival.call() - start;
            home.changeTo(item, value); // Autoupdate's work must not hold up the next value.
            return time;
        });
    }

    private static DatagramSocket listener(InetSocketAddress bus) throws IOException {
        DatagramSocket socket = new DatagramSocket(null);
        socket.setReuseAddress(true);
        socket.bind(new InetSocketAddress(bus.getPort()));
        return socket;
    }

    private static String receive(DatagramSocket socket) throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[128], 128);
        socket.receive(packet);
        return new String(packet.getData(), 0, packet.getLength(), UTF_8);
    }

    @Override
    public void close() throws IOException, InterruptedException {
        broker.stop();
        device.close();
        commandListener.close();
        bareListener.close();
        home.close();
    }
}

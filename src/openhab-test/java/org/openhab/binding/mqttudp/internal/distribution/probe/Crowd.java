/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.probe;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

import org.openhab.core.items.ItemRegistry;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingUID;
import org.openhab.core.types.State;
import org.openhab.core.types.TypeParser;
import org.osgi.framework.BundleContext;

/** Many Things of ten linked channels each, ours or the floor's. */
final class Crowd implements AutoCloseable {
    private static final InetSocketAddress BUS = new InetSocketAddress(Home.BROADCAST, 18_835);
    private static final int UNDER_WAY = 200;
    private static final int IDLE_SECONDS = 15;

    private record Kind(String type, String itemType, String payload, Map<String, Object> parameters) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("string", "String", "text", Map.of()),
            new Kind("number", "Number", "21.5", Map.of()),
            new Kind("number", "Number:Temperature", "21.5 °C", Map.of("unit", "°C", "expireAfter", 3_600)),
            new Kind("number", "Number", "7", Map.of("transformationPattern", List.of("REGEX((.*))"))),
            new Kind("number", "Number", "48", Map.of("aggregate", "median")),
            new Kind("dimmer", "Dimmer", "40", Map.of()),
            new Kind("switch", "Switch", "ON", Map.of()),
            new Kind("contact", "Contact", "OPEN", Map.of()),
            new Kind("color", "Color", "120,50,80", Map.of()),
            new Kind("rollershutter", "Rollershutter", "70", Map.of()),
            new Kind("player", "Player", "PLAY", Map.of()),
            new Kind("datetime", "DateTime", "2027-01-01T12:00:00Z", Map.of()),
            new Kind("location", "Location", "52.5,13.4", Map.of()));

    private final Home home;
    private final List<Thing> things = new ArrayList<>();
    private final boolean ours;

    Crowd(BundleContext context, String binding, int count) {
        home = new Home(context);
        ours = Home.OURS.equals(binding);
        ThingUID bridge = home.addBridge(binding, "crowd", BUS.getPort(), "");
        for (int i = 0; i < count; i++) {
            IntStream numbers = IntStream.range(10 * i, 10 * i + 10);
            things.add(home.addThing(
                    bridge,
                    "thing" + i,
                    thing -> numbers.mapToObj(n -> channel(thing, n)).toList()));
        }
    }

    private Channel channel(ThingUID thing, int number) {
        Kind kind = KINDS.get(number % KINDS.size());
        return home.channel(thing, "item" + number, kind.type(), kind.itemType(), kind.parameters());
    }

    double start() throws Exception {
        return home.start();
    }

    /** Gives the milliseconds until each Item has changed. */
    double setEveryChannel() throws Exception {
        home.forgetChanges();
        ItemRegistry items = home.service(ItemRegistry.class);
        long start = System.nanoTime();
        int sent = 0;
        try (Device device = new Device()) {
            for (Thing thing : things) {
                for (Channel channel : thing.getChannels()) {
                    String name = channel.getUID().getId();
                    String payload = KINDS.get(Integer.parseInt(name.substring("item".length())) % KINDS.size())
                            .payload();
                    if (ours) {
                        device.broadcast(Device.publish(name, payload), BUS);
                    } else {
                        State state = TypeParser.parseState(items.get(name).getAcceptedDataTypes(), payload);
                        home.floorHandler(thing).update(channel.getUID(), state);
                    }
                    if (++sent > UNDER_WAY) {
                        home.nextChange();
                    }
                }
            }
        }
        for (int i = 0; i < UNDER_WAY; i++) {
            home.nextChange();
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** The share of one core that the bridge's threads use while nothing is sent. */
    double idleCpuPercent() throws InterruptedException {
        Map<Long, Long> before = cpuByThread();
        Thread.sleep(TimeUnit.SECONDS.toMillis(IDLE_SECONDS));
        long used = cpuByThread().entrySet().stream()
                .mapToLong(thread -> thread.getValue() - before.getOrDefault(thread.getKey(), 0L))
                .sum();
        return 100.0 * used / TimeUnit.SECONDS.toNanos(IDLE_SECONDS);
    }

    private static Map<Long, Long> cpuByThread() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().contains("binding-" + Home.OURS))
                .collect(Collectors.toMap(Thread::getId, thread -> threads.getThreadCpuTime(thread.getId())));
    }

    @Override
    public void close() throws InterruptedException {
        home.close();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.probe;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

import org.openhab.core.common.registry.AbstractProvider;
import org.openhab.core.config.core.ConfigDescriptionRegistry;
import org.openhab.core.config.core.ConfigUtil;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.events.Event;
import org.openhab.core.events.EventSubscriber;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemBuilderFactory;
import org.openhab.core.items.ItemProvider;
import org.openhab.core.items.events.ItemStateChangedEvent;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingProvider;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.thing.ThingUID;
import org.openhab.core.thing.binding.ThingHandlerFactory;
import org.openhab.core.thing.binding.ThingTypeProvider;
import org.openhab.core.thing.binding.builder.BridgeBuilder;
import org.openhab.core.thing.binding.builder.ChannelBuilder;
import org.openhab.core.thing.binding.builder.ThingBuilder;
import org.openhab.core.thing.link.ItemChannelLink;
import org.openhab.core.thing.link.ItemChannelLinkProvider;
import org.openhab.core.thing.type.ChannelTypeRegistry;
import org.openhab.core.thing.type.ChannelTypeUID;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;

/** Things, Items and links, given to openHAB as its file readers would give them, and taken away again. */
final class Home implements EventSubscriber, AutoCloseable {
    static final String OURS = "mqttudp";
    static final String BROADCAST = "127.255.255.255";

    private static final long PATIENCE_SECONDS = 120;

    private record Change(ItemStateChangedEvent event, long time) {}

    private abstract static class Listed<E> extends AbstractProvider<E> {
        final List<E> all = new ArrayList<>();

        @Override
        public Collection<E> getAll() {
            return all;
        }
    }

    private static final class Things extends Listed<Thing> implements ThingProvider {}

    private static final class Items extends Listed<Item> implements ItemProvider {}

    private static final class Links extends Listed<ItemChannelLink> implements ItemChannelLinkProvider {}

    private final BundleContext context;
    private final Things things = new Things();
    private final Items items = new Items();
    private final Links links = new Links();
    private final Deque<ServiceRegistration<?>> registrations = new ArrayDeque<>();
    private final BlockingQueue<Change> changes = new LinkedBlockingQueue<>();

    Home(BundleContext context) {
        this.context = context;
    }

    <T> T service(Class<T> type) {
        return context.getService(context.getServiceReference(type));
    }

    ThingUID addBridge(String binding, String id, int port, String key) {
        Bridge bridge = BridgeBuilder.create(new ThingTypeUID(binding, "bus"), id)
                .withConfiguration(new Configuration(Map.of(
                        "port",
                        port,
                        "destination",
                        List.of(BROADCAST),
                        "sendRate",
                        0,
                        "updateRate",
                        100_000,
                        "key",
                        key)))
                .build();
        things.all.add(bridge);
        return bridge.getUID();
    }

    /** @param channels makes the channels for a Thing with the given UID */
    Thing addThing(ThingUID bridge, String id, Function<ThingUID, List<Channel>> channels) {
        ThingTypeUID type = new ThingTypeUID(bridge.getBindingId(), "topic");
        ThingUID uid = new ThingUID(type, bridge, id);
        Thing thing = ThingBuilder.create(type, uid)
                .withBridge(bridge)
                .withChannels(channels.apply(uid))
                .build();
        things.all.add(thing);
        return thing;
    }

    /** A channel of one of our types, whose topic and Item are named as it is. The floor's are the same to the core. */
    Channel channel(ThingUID thing, String name, String type, String itemType, Map<String, Object> parameters) {
        ChannelTypeUID typeUid = new ChannelTypeUID(OURS, type);
        Configuration configuration = new Configuration(parameters);
        configuration.put("topic", topicOf(name));
        URI form = service(ChannelTypeRegistry.class).getChannelType(typeUid).getConfigDescriptionURI();
        ConfigUtil.applyDefaultConfiguration(
                configuration, service(ConfigDescriptionRegistry.class).getConfigDescription(form));
        ChannelUID uid = new ChannelUID(thing, name);
        items.all.add(
                service(ItemBuilderFactory.class).newItemBuilder(itemType, name).build());
        links.all.add(new ItemChannelLink(name, uid));
        return ChannelBuilder.create(uid, itemType)
                .withType(typeUid)
                .withConfiguration(configuration)
                .build();
    }

    static String topicOf(String name) {
        return "home/" + name + "/value";
    }

    /** Gives the milliseconds from the Things' arrival until the last is ONLINE. */
    double start() throws InterruptedException, TimeoutException {
        Floor floor = new Floor();
        register(ThingTypeProvider.class, floor);
        register(ThingHandlerFactory.class, floor);
        register(EventSubscriber.class, this);
        register(ItemProvider.class, items);
        register(ItemChannelLinkProvider.class, links);
        awaitRest();
        long start = System.nanoTime();
        register(ThingProvider.class, things);
        for (Thing thing : things.all) {
            while (current(thing).getStatus() != ThingStatus.ONLINE) {
                if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
                    throw new TimeoutException(
                            thing.getUID() + " is " + current(thing).getStatusInfo());
                }
                Thread.sleep(2);
            }
        }
        double millis = (System.nanoTime() - start) / 1e6;
        awaitRest();
        return millis;
    }

    Floor.Handler floorHandler(Thing thing) {
        return (Floor.Handler) current(thing).getHandler();
    }

    private Thing current(Thing thing) {
        return Objects.requireNonNullElse(service(ThingRegistry.class).get(thing.getUID()), thing);
    }

    /** Until openHAB has worked off its events, or for ten seconds. */
    static void awaitRest() throws InterruptedException {
        Duration before = Duration.ofDays(-1);
        for (int i = 0; i < 40; i++) {
            Duration used = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
            if (used.minus(before).toMillis() <= 20) {
                return;
            }
            before = used;
            Thread.sleep(250);
        }
    }

    void nextChange() throws InterruptedException, TimeoutException {
        next(changes);
    }

    /** The time at which a rule would see the Item change to this number. */
    long changeTo(String item, int value) throws InterruptedException, TimeoutException {
        while (true) {
            Change change = next(changes);
            if (change.event().getItemName().equals(item)
                    && change.event().getItemState().toString().equals("" + value)) {
                return change.time();
            }
        }
    }

    static <T> T next(BlockingQueue<T> queue) throws InterruptedException, TimeoutException {
        T next = queue.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (next == null) {
            throw new TimeoutException("A value was lost");
        }
        return next;
    }

    void forgetChanges() {
        changes.clear();
    }

    @Override
    public Set<String> getSubscribedEventTypes() {
        return Set.of(ItemStateChangedEvent.TYPE);
    }

    @Override
    public void receive(Event event) {
        changes.add(new Change((ItemStateChangedEvent) event, System.nanoTime()));
    }

    private <T> void register(Class<T> type, T service) {
        registrations.push(context.registerService(type, service, null));
    }

    @Override
    public void close() throws InterruptedException {
        while (!registrations.isEmpty()) {
            registrations.pop().unregister();
            awaitRest();
        }
    }
}

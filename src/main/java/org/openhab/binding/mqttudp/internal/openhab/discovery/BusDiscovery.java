/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab.discovery;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.node.Coverage;
import org.openhab.binding.mqttudp.internal.node.InboxKeeper;
import org.openhab.binding.mqttudp.internal.node.NodeClient;
import org.openhab.binding.mqttudp.internal.node.Offer;
import org.openhab.binding.mqttudp.internal.node.Offers;
import org.openhab.binding.mqttudp.internal.node.Overheard;
import org.openhab.binding.mqttudp.internal.openhab.BusHandler;
import org.openhab.binding.mqttudp.internal.openhab.MqttUdpBindingConstants;
import org.openhab.core.config.discovery.AbstractThingHandlerDiscoveryService;
import org.openhab.core.config.discovery.DiscoveryResult;
import org.openhab.core.config.discovery.DiscoveryResultBuilder;
import org.openhab.core.config.discovery.DiscoveryResultFlag;
import org.openhab.core.config.discovery.inbox.Inbox;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.thing.ThingUID;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** Puts the topics and nodes heard on one bus into the inbox. In the background it only listens. */
@Component(scope = ServiceScope.PROTOTYPE, service = BusDiscovery.class, configurationPid = "discovery.mqttudp")
@NonNullByDefault
public class BusDiscovery extends AbstractThingHandlerDiscoveryService<BusHandler> {
    private static final int SCAN_SECONDS = 10;
    private static final long TICK_SECONDS = 1;
    /** A broadcast may be lost, so a scan asks once more after so many ticks. */
    private static final int SECOND_QUESTION = 4;
    /** With no news, only expiry is left to see to. */
    private static final int IDLE_TICKS = 60;

    private final Inbox inbox;
    private final ThingRegistry things;
    private final Object sweeping = new Object();

    private @Nullable InboxKeeper keeper;
    private volatile @Nullable Future<?> job;
    private Overheard.@Nullable Records lastRecords;
    private List<Object> lastSeen = List.of();
    private int quietTicks;
    private int scanTicksLeft;
    private volatile boolean background;

    @Activate
    public BusDiscovery(@Reference Inbox inbox, @Reference ThingRegistry things) {
        super(BusHandler.class, Set.of(MqttUdpBindingConstants.THING_TYPE_TOPIC, NodeHandler.THING_TYPE), SCAN_SECONDS);
        this.inbox = inbox;
        this.things = things;
    }

    @Modified
    @Override
    public void modified(@Nullable Map<String, Object> configuration) {
        super.modified(configuration);
    }

    @Override
    public void initialize() {
        synchronized (sweeping) {
            keeper = new InboxKeeper(new Entries(), bus().scheduler());
            job = scheduler.scheduleWithFixedDelay(this::tick, TICK_SECONDS, TICK_SECONDS, TimeUnit.SECONDS);
        }
        super.initialize();
    }

    /** Takes no lock: a sweep may be waiting for the inbox, which may be approving a Thing. */
    @Override
    public void dispose() {
        super.dispose();
        Future<?> running = job;
        if (running != null) {
            running.cancel(false);
        }
    }

    @Override
    protected void startBackgroundDiscovery() {
        background = true;
    }

    @Override
    protected void stopBackgroundDiscovery() {
        background = false;
    }

    @Override
    protected void startScan() {
        synchronized (sweeping) {
            scanTicksLeft = SCAN_SECONDS;
        }
        askWhoIsThere();
    }

    private void askWhoIsThere() {
        try {
            bus().ping();
            new NodeClient(bus()).askAll();
        } catch (RefusedException alreadyReported) {
            // The bridge's status tells of it.
        }
    }

    private void tick() {
        synchronized (sweeping) {
            boolean scanning = scanTicksLeft > 0;
            if (scanning && --scanTicksLeft == SCAN_SECONDS - SECOND_QUESTION) {
                askWhoIsThere();
            }
            try {
                if (scanning || background) {
                    sweepIfDue(scanning);
                }
            } catch (RuntimeException e) {
                bus().ledger().bug("filling the inbox", e);
            }
        }
    }

    private void sweepIfDue(boolean scanning) {
        InboxKeeper entries = Objects.requireNonNull(keeper);
        Overheard.Records heard = thingHandler.overheard();
        if (heard != lastRecords) {
            lastRecords = heard;
            entries.withdrawAll();
        }
        List<Thing> children = things.stream()
                .filter(thing -> bridgeUid().equals(thing.getBridgeUID()))
                .toList();
        List<Object> seen = List.of(
                heard.topics().changes(),
                heard.nodes().changes(),
                children.stream().mapToLong(System::identityHashCode).sum());
        quietTicks = seen.equals(lastSeen) ? quietTicks + 1 : 0;
        lastSeen = seen;
        if (scanning || quietTicks <= Offers.SETTLING.toSeconds() + 1 || quietTicks % IDLE_TICKS == 0) {
            Offers offers = Offers.of(heard.topics().list(), heard.nodes().list(), coverage(children), Instant.now());
            if (!entries.update(offers, scanning)) {
                quietTicks = 0;
            }
        }
    }

    private Coverage coverage(List<Thing> children) {
        Coverage coverage =
                InferredChannels.coverageOf(Stream.concat(Stream.of(thingHandler.getThing()), children.stream())
                        .flatMap(thing -> thing.getChannels().stream())
                        .toList());
        for (Thing child : children) {
            coverage.addThing(
                    child.getThingTypeUID().getId(),
                    child.getUID().getId(),
                    new Parameters(child.getConfiguration().getProperties()));
        }
        return coverage;
    }

    private Bus bus() {
        return thingHandler.environment().bus;
    }

    private ThingUID bridgeUid() {
        return thingHandler.getThing().getUID();
    }

    /** Uses a time to live and {@code thingRemoved}, as {@code removeOlderResults} differs between openHAB 4 and 5. */
    private final class Entries implements InboxKeeper.Entries {
        @Override
        public Map<String, Boolean> list() {
            Map<String, Boolean> entries = new HashMap<>();
            for (DiscoveryResult result : inbox.getAll()) {
                if (bridgeUid().equals(result.getBridgeUID())) {
                    entries.put(
                            Offer.key(
                                    result.getThingTypeUID().getId(),
                                    result.getThingUID().getId()),
                            result.getFlag() == DiscoveryResultFlag.IGNORED);
                }
            }
            return entries;
        }

        @Override
        public void put(Offer offer) {
            if (things.get(bridgeUid()) == null) {
                return; // Removed meanwhile, and its entries with it.
            }
            thingDiscovered(DiscoveryResultBuilder.create(uid(offer.key()))
                    .withBridge(bridgeUid())
                    .withLabel(offer.label())
                    .withProperties(offer.properties())
                    .withRepresentationProperty(offer.mainParameter())
                    .withTTL(offer.lifetime().toSeconds())
                    .build());
        }

        @Override
        public void remove(String key) {
            thingRemoved(uid(key));
        }

        private ThingUID uid(String key) {
            String[] typeAndId = key.split(":");
            return new ThingUID(
                    new ThingTypeUID(MqttUdpBindingConstants.BINDING_ID, typeAndId[0]), bridgeUid(), typeAndId[1]);
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerAddress;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerLink;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerMessage;

/** Joins a bus to a classic MQTT broker. Its state is guarded by the bus lock. */
@NonNullByDefault
public final class Gateway implements AutoCloseable {
    /** MQTT does not mark the end of the retained messages. */
    private static final Duration END_OF_REPLAYS = Duration.ofSeconds(2);

    private static final long FAREWELL_MILLIS = 1_500;

    private final Bus bus;
    private final Routes routes;

    private final Consumer<GatewayState> onState;
    private final Election election;
    private final BrokerLink link;
    private final Memory memory;

    private final Watchdog replays;
    private final ToBroker toBroker;
    private final ToBus toBus;
    private final List<Registration> registrations = new ArrayList<>();

    /** Null while the link is down. */
    private GatewayState.@Nullable Connected connection;

    private @Nullable GatewayState reported;

    private Gateway(Bus bus, GatewaySettings settings, ThreadFactory threads, Consumer<GatewayState> onState) {
        this.bus = bus;

        this.onState = onState;
        routes = settings.routes();

        election = new Election(bus, settings, new Random().nextLong(), this::roleChanged, this::greet);
        link = new BrokerLink(bus, settings.broker(), election.id(), routes.subscriptions(), threads, new BrokerSide());
        memory = new Memory(bus, settings, () -> !election.isLedByAnother());

        toBroker = new ToBroker(bus, settings, election, memory, link, () -> connection != null);
        toBus = new ToBus(bus, settings, election, memory, toBroker);
        replays = new Watchdog(bus.scheduler(), END_OF_REPLAYS, () -> {
            memory.reviewUnreplayed();
            toBroker.catchUp();
        });
    }

    /**
     * Returns at once, and works in the background until {@link #close()}.
     *
     * @param onState told of the first state and of each change, under the bus lock
     */
    public static Gateway start(
            Bus bus, GatewaySettings settings, ThreadFactory threads, Consumer<GatewayState> onState) {
        Gateway gateway = new Gateway(bus, settings, threads, onState);
        synchronized (bus) {
            // Also where nothing goes out: what the bus writes there beats a replay.
            for (Route route : settings.routes().all()) {
                gateway.registrations.add(bus.subscribe(route.local().filter(), gateway.toBroker));
            }
            gateway.registrations.add(bus.observe(gateway.toBus));
            gateway.election.start(gateway.link::start);
        }
        return gateway;
    }

    /** Hands the job to a standby, and waits a moment to take leave of the broker. Do not hold the bus lock. */
    @Override
    public void close() {
        stop().orTimeout(FAREWELL_MILLIS, TimeUnit.MILLISECONDS)
                .handle((told, failure) -> true)
                .join();
    }

    private CompletableFuture<?> stop() {
        synchronized (bus) {
            toBus.stop();
            connection = null;
            registrations.forEach(Registration::close);
            replays.stop();
            election.stop();
            memory.clear();
            return link.stop();
        }
    }

    private void greet() {
        link.greet();
    }

    private void roleChanged() {
        GatewayState.Connected current = connection;
        if (current == null) {
            return;
        }
        if (election.isActive()) {
            toBroker.catchUp();
            toBus.catchUp();
        }
        report(new GatewayState.Connected(current.broker(), current.version(), election.isActive()));
    }

    private void report(GatewayState state) {
        if (!state.equals(reported)) {
            reported = state;
            onState.accept(state);
        }
    }

    private final class BrokerSide implements BrokerLink.Listener {
        @Override
        public void up(BrokerAddress broker, String version) {
            connection = new GatewayState.Connected(broker.toString(), version, false);
            replays.feed();
            election.setAble(true);
            if (!election.isActive()) {
                roleChanged();
            }
        }

        @Override
        public void down(String cause) {
            if (connection != null) {
                connection = null;
                memory.linkDropped();
                replays.stop();
                election.setAble(false);
            }
            report(new GatewayState.Down(cause));
        }

        @Override
        public void received(BrokerMessage message) {
            if (message.retain() && routes.toBus(message.topic()) != null) {
                replays.feed();
            }
            toBus.received(message);
        }

        @Override
        public void returned(BrokerMessage message) {
            toBus.returned(message);
        }

        @Override
        public boolean hasStrangers() {
            return election.neighbours().hasStrangers();
        }

        @Override
        public void met(String gatewayId) {
            election.met(gatewayId);
        }
    }
}

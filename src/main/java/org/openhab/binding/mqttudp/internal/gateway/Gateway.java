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
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerAddress;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerLink;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerMessage;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** Joins a bus to a classic MQTT broker. Its state is guarded by the bus lock. */
@NonNullByDefault
public final class Gateway implements AutoCloseable {
    /** MQTT does not mark the end of the retained messages. */
    private static final Duration END_OF_REPLAYS = Duration.ofSeconds(2);

    private static final long CATCH_UP_PAUSE = TimeUnit.MILLISECONDS.toNanos(200);

    private static final long FAREWELL_MILLIS = 1_500;

    private final Bus bus;
    private final GatewaySettings settings;
    private final Routes routes;
    private final Consumer<GatewayState> onState;
    private final Election election;
    private final BrokerLink link;
    private final Memory memory;

    private final Watchdog replays;
    private final BusSide busSide = new BusSide();
    private final List<Registration> registrations = new ArrayList<>();
    private @Nullable Registration plannedCatchUp;

    /** Null while the link is down. */
    private GatewayState.@Nullable Connected connection;

    private @Nullable GatewayState reported;
    private boolean stopped;

    private Gateway(Bus bus, GatewaySettings settings, ThreadFactory threads, Consumer<GatewayState> onState) {
        this.bus = bus;
        this.settings = settings;
        this.onState = onState;
        routes = settings.routes();
        election = new Election(bus, settings, new Random().nextLong(), this::roleChanged, this::greet);
        link = new BrokerLink(bus, settings.broker(), election.id(), routes.subscriptions(), threads, new BrokerSide());
        memory = new Memory(bus, settings, () -> !election.isLedByAnother());

        replays = new Watchdog(bus.scheduler(), END_OF_REPLAYS, () -> {
            memory.reviewUnreplayed();
            catchUpBroker();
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
                gateway.registrations.add(bus.subscribe(route.local().filter(), gateway.busSide));
            }
            gateway.registrations.add(bus.observe(gateway.busSide));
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
            stopped = true;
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
            catchUpBroker();
            memory.states().stream()
                    .filter(state -> state.isOwedToBus() && settings.retains(state.topic))
                    .forEach(this::announce);
        }
        report(new GatewayState.Connected(current.broker(), current.version(), election.isActive()));
    }

    private void report(GatewayState state) {
        if (!state.equals(reported)) {
            reported = state;
            onState.accept(state);
        }
    }

    private void fromBus(Message message) {
        String topic = message.topic();
        byte[] payload = message.payload();
        Routes.Target target = routes.toBroker(topic);
        if (target != null && election.isActive() && isRepeat(topic, payload)) {
            return;
        }
        boolean isState = settings.retains(topic);
        Latest before = memory.get(topic);
        boolean waited = before != null && before.isOwedToBroker();
        Latest latest = memory.write(topic, payload, Latest.Source.BUS);
        if (target == null) {
            return;
        }
        if (election.isLedByAnother() && connection != null) {
            if (!bus.isSafe(Publication.of(topic, payload))) {
                standInFor(message, latest, target);
            }
            return;
        }
        if (election.isActive() && link.hasRoom()) {
            publish(latest, payload, target);
            return;
        }
        latest.brokerMayLackIt();
        if (election.isLedByAnother()) {
            return;
        }
        if (!isState) {
            countUnsent();
        } else if (waited) {
            bus.ledger().drop(DropReason.SUPERSEDED);
        }
        planCatchUp();
    }

    /** What the bus cannot carry, a standby exchanges with the broker itself. */
    private void standInFor(Message message, Latest latest, Routes.Target target) {
        if (message.sender() != null) {
            // A peer sent it all the same, so the channels have it and the active gateway passes it on.
            link.ignoreCopyOf(new BrokerMessage(target.topic(), message.payload(), 0, false, ""));
        } else if (link.hasRoom()) {
            publish(latest, message.payload(), target);
        }
    }

    /** Another gateway brought it from our broker: as the active one, out of its queue after a hand-over, or in error. */
    private void relayedByNeighbour(Message message) {
        String topic = message.topic();
        Latest latest = memory.get(topic);
        // Its queue may lag behind what the broker has told us.
        if (latest == null || !latest.isFromBroker() || connection == null || !routes.bringsIn(topic)) {
            latest = memory.write(topic, message.payload(), Latest.Source.BROKER);
        }
        latest.busHas(message.payload());
        if (election.isActive()
                && routes.toBroker(topic) != null
                && election.neighbours().hasRival()) {
            warnOfRival(topic);
        }
    }

    private boolean cameFromThisBus(BrokerMessage message) {
        String other = message.origin();
        if (!election.neighbours().contains(other)) {
            return false;
        }
        election.met(other);
        if (election.neighbours().isPartner(other)) {
            bus.ledger().drop(DropReason.DUPLICATE); // It was on its way during a hand-over.
        } else {
            warnOfRival(message.topic());
        }
        return true;
    }

    private void warnOfRival(String topic) {
        bus.ledger()
                .drop(
                        DropReason.DUPLICATE,
                        Neighbours.class,
                        () -> "Stopped " + Printable.quote(topic)
                                + " from circulating: another gateway joins this bus to the same broker."
                                + " Give both the same routes, so that one stands by, or routes that do not overlap");
    }

    private boolean isRepeat(String topic, byte[] payload) {
        Latest latest = settings.suppressRepeats().isZero() ? null : memory.get(topic);
        Long crossedAt = latest != null && latest.holds(payload) ? latest.crossedAt : null;
        if (crossedAt == null
                || bus.scheduler().nanoTime() - crossedAt
                        >= settings.suppressRepeats().toNanos()) {
            return false;
        }
        bus.ledger().drop(DropReason.FILTERED);
        return true;
    }

    private void publish(Latest latest, byte[] payload, Routes.Target target) {
        latest.brokerHasIt();
        String fault = BrokerLink.topicFault(target.topic());
        if (fault != null) {
            bus.ledger()
                    .drop(
                            DropReason.UNSAFE,
                            latest.topic,
                            () -> "Did not pass " + Printable.quote(latest.topic)
                                    + " to the broker, which would hang up: " + fault
                                    + ". Mend the node that sends it");
            return;
        }
        boolean isState = settings.retains(latest.topic);
        memory.published(latest, isState);
        long version = latest.version;
        link.publish(new BrokerMessage(target.topic(), payload, target.qos(), isState, election.id()), () -> {
            boolean isNewest = latest.version == version;
            if (isNewest) {
                memory.lost(latest);
            }
            if (isNewest && isState && latest.lostOnTheWay()) {
                latest.brokerMayLackIt();
            } else {
                bus.ledger().drop(DropReason.BROKER_DOWN);
            }
        });
    }

    private void countUnsent() {
        if (connection == null) {
            bus.ledger().drop(DropReason.BROKER_DOWN);
        } else {
            bus.ledger()
                    .drop(
                            DropReason.OVERLOAD,
                            BrokerLink.class,
                            () -> "The broker takes messages more slowly than the bus sends them, so some are dropped."
                                    + " Narrow the routes, lower their QoS or set suppressRepeats");
        }
    }

    /** Sends the states that the broker lacks, oldest first. */
    private void catchUpBroker() {
        if (!election.isActive()) {
            return;
        }
        for (Latest state : memory.states()) {
            byte[] payload = state.payload;
            Routes.Target target =
                    state.isOwedToBroker() && settings.retains(state.topic) ? routes.toBroker(state.topic) : null;
            if (payload != null && target != null) {
                if (!link.hasRoom()) {
                    planCatchUp();
                    return;
                }
                publish(state, payload, target);
            }
        }
    }

    private void planCatchUp() {
        if (plannedCatchUp == null && election.isActive()) {
            plannedCatchUp = bus.scheduler().schedule(CATCH_UP_PAUSE, () -> {
                plannedCatchUp = null;
                catchUpBroker();
            });
        }
    }

    private void fromBroker(String topic, byte[] payload) {
        if (election.isActive() && isRepeat(topic, payload)) {
            return;
        }
        Latest latest = memory.write(topic, payload, Latest.Source.BROKER);
        Publication publication = Publication.of(topic, payload).by(busSide);
        if (!election.isActive()) {
            // What the active gateway has to hold back would never reach this node's channels.
            if (!bus.isSafe(publication)) {
                bus.deliver(publication, Message.Kind.LIVE);
            }
            return;
        }

        latest.busHasIt();
        latest.crossedAt = bus.scheduler().nanoTime();
        try {
            bus.relay(publication.then(outcome -> {
                if (latest.needsAnnouncing) {
                    sendAnnouncement(latest); // The bus skips it while an older value waits.
                }
            }));
        } catch (RefusedException alreadyReported) {
            // This node's channels have it.
        }
    }

    /** Sets the state on the bus without being a press. */
    private void announce(Latest latest) {
        latest.busHasIt();
        latest.needsAnnouncing = true;
        tellChannels(latest.topic, latest.payload);
        sendAnnouncement(latest);
    }

    private void sendAnnouncement(Latest latest) {
        bus.announce(latest.topic, () -> {
            boolean needed = latest.needsAnnouncing && !stopped;
            latest.needsAnnouncing = false;
            return needed ? latest.payload : null;
        });
    }

    private void tellChannels(String topic, byte @Nullable [] payload) {
        if (payload != null) {
            bus.deliver(Publication.of(topic, payload).by(busSide), Message.Kind.ANSWER);
        }
    }

    private final class BusSide implements Subscriber, Observer {
        @Override
        public void accept(Message message) {
            String topic = message.topic();
            if (Election.isHeartbeat(topic)) {
                return;
            }
            if (message.kind() == Message.Kind.LIVE && election.neighbours().relaysOurBroker(message.sender())) {
                relayedByNeighbour(message);
            } else if (message.kind() != Message.Kind.ANSWER) {
                fromBus(message);
            } else if (message.sender() != null) {
                memory.answered(topic, message.payload());
            }
        }

        @Override
        public boolean acknowledges(String topic) {
            return election.isActive() && routes.toBroker(topic) != null;
        }

        @Override
        public boolean passesOn(String topic) {
            return link.hasRoom() && routes.toBroker(topic) != null;
        }

        /** A node does not hear its own requests, but a channel that starts after the replay needs its state too. */
        @Override
        public void sent(byte[] datagram, Packet packet) {
            if (packet.type() == PacketType.SUBSCRIBE) {
                bus.scheduler()
                        .execute(() -> memory.matching(new TopicFilter(packet.topic()))
                                .forEach(state -> tellChannels(state.topic, Memory.answerOf(state))));
            }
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
            String topic = routes.toBus(message.topic());
            if (topic == null) {
                return;
            }
            if (message.retain()) {
                replays.feed();
                Latest known = memory.get(topic);
                String origin = message.origin();
                if (known != null
                        && (origin.equals(election.id())
                                || election.neighbours().isPartner(origin))) {
                    known.brokerRetains(message.payload()); // It came from this bus, so it is no news.
                }
                if (memory.replayed(topic, message.payload())) {
                    tellChannels(topic, message.payload());
                }
            } else if (!election.isActive() || isFromStandby(topic, message) || !cameFromThisBus(message)) {
                fromBroker(topic, message.payload());
            }
        }

        /** Then it has not been on the bus, and is news to this node's channels. */
        private boolean isFromStandby(String topic, BrokerMessage message) {
            return election.neighbours().isPartner(message.origin())
                    && !bus.isSafe(Publication.of(topic, message.payload()));
        }

        @Override
        public boolean hasStrangers() {
            return election.neighbours().hasStrangers();
        }

        @Override
        public void met(String gatewayId) {
            election.met(gatewayId);
        }

        /** Where a value from each side crossed on the way, the sides disagree on which is newer. The broker decides. */
        @Override
        public void returned(BrokerMessage message) {
            String topic = routes.toBus(message.topic());
            Latest latest = topic == null ? null : memory.get(topic);
            Routes.Target origin = latest == null ? null : routes.toBroker(latest.topic);
            if (latest != null
                    && origin != null
                    && origin.topic().equals(message.topic())
                    && latest.source == Latest.Source.BROKER
                    && !latest.holds(message.payload())) {
                announce(memory.write(latest.topic, message.payload(), Latest.Source.BROKER));
            }
        }
    }
}

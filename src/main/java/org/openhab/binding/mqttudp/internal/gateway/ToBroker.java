/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerLink;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerMessage;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** A gateway's way out: what the bus writes goes to the broker, now or after an outage. Use it under the bus lock. */
@NonNullByDefault
final class ToBroker implements Subscriber {
    private static final long CATCH_UP_PAUSE = TimeUnit.MILLISECONDS.toNanos(200);

    private final Bus bus;
    private final GatewaySettings settings;
    private final Routes routes;
    private final Election election;
    private final Memory memory;
    private final BrokerLink link;
    private final BooleanSupplier connected;
    private @Nullable Registration plannedCatchUp;

    ToBroker(
            Bus bus,
            GatewaySettings settings,
            Election election,
            Memory memory,
            BrokerLink link,
            BooleanSupplier connected) {
        this.bus = bus;
        this.settings = settings;
        routes = settings.routes();
        this.election = election;
        this.memory = memory;
        this.link = link;
        this.connected = connected;
    }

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

    private void fromBus(Message message) {
        String topic = message.topic();
        byte[] payload = message.payload();
        Routes.Target target = routes.toBroker(topic);
        if (target != null && election.isActive() && memory.isRepeat(topic, payload)) {
            return;
        }
        boolean isState = settings.retains(topic);
        Latest before = memory.get(topic);
        boolean waited = before != null && before.isOwedToBroker();
        Latest latest = memory.write(topic, payload, Latest.Source.BUS);
        if (target == null) {
            return;
        }
        if (election.isLedByAnother() && connected.getAsBoolean()) {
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
        if (latest == null || !latest.isFromBroker() || !connected.getAsBoolean() || !routes.bringsIn(topic)) {
            latest = memory.write(topic, message.payload(), Latest.Source.BROKER);
        }
        latest.busHas(message.payload());
        if (election.isActive()
                && routes.toBroker(topic) != null
                && election.neighbours().hasRival()) {
            Neighbours.warnOfRival(bus.ledger(), topic);
        }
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
        if (!connected.getAsBoolean()) {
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
    void catchUp() {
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
                catchUp();
            });
        }
    }
}

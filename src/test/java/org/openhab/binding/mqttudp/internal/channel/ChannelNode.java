/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;

/** A node on a simulated network, with channels whose events are recorded. */
final class ChannelNode {
    final SimulatedNetwork network;
    final Node node;
    final StubConversions conversions = new StubConversions();
    final StubWiring wiring = new StubWiring();
    final EchoTracker echoes;
    final ChannelEnvironment environment;
    /** How long each transformation takes to get a thread. */
    Duration transformTime = Duration.ZERO;

    private final InetSocketAddress peer;
    private int channels;

    /** A running channel. Its events read as in {@code state 21.5}. */
    final class Probe implements ChannelHost {
        final String id = "channel" + ++channels;
        final List<String> events = new ArrayList<>();
        Consumer<Value> onCommand = command -> {};
        Value latest;
        BusChannel channel;

        @Override
        public void updateState(Value state) {
            latest = state;
            events.add("state " + describe(state));
        }

        @Override
        public void postCommand(Value command) {
            events.add("command " + describe(command));
            onCommand.accept(command);
        }

        @Override
        public void trigger(String event) {
            events.add("trigger " + event);
        }

        void command(Value... commands) {
            for (Value command : commands) {
                channel.command(command);
                network.clock.runDue();
            }
        }

        void link(String item, Wiring.Profile profile) {
            wiring.links.add(new Wiring.Link(item, id, profile));
        }
    }

    ChannelNode() {
        this(new SimulatedNetwork(1));
    }

    ChannelNode(SimulatedNetwork network) {
        this.network = network;
        node = network.join("sendRate=0");
        peer = network.newAddress();
        echoes = new EchoTracker(wiring, network.clock::nanoTime, List.of());
        UpdateGate gate = new UpdateGate(network.clock, node.bus().ledger());
        environment = new ChannelEnvironment(
                node.bus(), gate, conversions, echoes, task -> network.clock.schedule(transformTime.toNanos(), task));
    }

    ChannelSettings settings(String type, String... parameters) throws SettingException {
        return new ChannelSettings(ChannelType.of(type), Settings.parameters(parameters), conversions);
    }

    Probe channel(String type, String... parameters) {
        Probe probe = new Probe();
        try {
            probe.channel = new BusChannel(probe.id, settings(type, parameters), environment, probe, () -> {});
        } catch (SettingException e) {
            throw new AssertionError(e);
        }
        probe.channel.start();
        return probe;
    }

    /** Another node publishes these in turn. */
    void hear(String topic, String... payloads) {
        Stream.of(payloads).forEach(payload -> network.publish(peer, topic, payload));
    }

    void hear(Packet packet) {
        network.send(peer, packet);
    }

    void pass(double seconds) {
        network.clock.advanceMillis((long) (seconds * 1000));
    }

    /** What this node published since the last call. */
    List<String> sent() {
        List<String> sent = network.publishedBy(node);
        network.traffic.removeIf(each -> each.from().equals(node.address()));
        return sent;
    }

    List<String> warnings() {
        return node.log().warnings;
    }

    long dropped(DropReason reason) {
        return node.bus().ledger().dropped(reason);
    }

    static Value number(String number, String unit) {
        return new Value.Amount(new BigDecimal(number), unit);
    }

    static Value percent(String number) {
        return new Value.Percent(new BigDecimal(number));
    }

    static String describe(Value value) {
        if (value instanceof Value.Color color) {
            return Codec.Written.numbers(List.of(color.hue(), color.saturation(), color.brightness()))
                    .text();
        }
        if (value instanceof Value.Position at) {
            return Codec.Written.numbers(List.of(at.latitude(), at.longitude(), at.altitude()))
                    .text();
        }
        return value instanceof Value.Moment moment ? moment.instant().toString() : value.toString();
    }
}

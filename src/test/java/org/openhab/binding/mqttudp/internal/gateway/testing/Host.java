/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.gateway.Gateway;
import org.openhab.binding.mqttudp.internal.gateway.GatewaySettings;
import org.openhab.binding.mqttudp.internal.gateway.GatewayState;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;
import org.openhab.binding.mqttudp.internal.testing.Settings;

/** A node with a gateway, and a subscriber to everything that stands for openHAB's channels. */
public final class Host implements AutoCloseable {
    public final RecordingLog log = new RecordingLog();
    public final List<GatewayState> states = new CopyOnWriteArrayList<>();

    /** As {@code KIND topic=payload}. */
    public final List<String> channels = new CopyOnWriteArrayList<>();

    public final Bus bus;

    private final Registration channelSubscription;
    private Gateway gateway;

    public Host(int busPort, String... busSettings) {
        bus = Loopback.startBus(busPort, log, busSettings);
        channelSubscription = bus.subscribe(
                new TopicFilter("#"),
                message -> channels.add(
                        message.kind() + " " + message.topic() + "=" + new String(message.payload(), UTF_8)));
    }

    public static GatewaySettings settings(String... assignments) {
        try {
            return GatewaySettings.of(Settings.parameters(assignments));
        } catch (SettingException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    public Host withoutChannels() {
        channelSubscription.close();
        return this;
    }

    public Host start(String... settings) {
        states.clear();
        gateway = Gateway.start(bus, settings(settings), SystemScheduler.daemonThreads("test-broker"), states::add);
        return this;
    }

    public void stop() {
        if (gateway != null) {
            gateway.close();
        }
    }

    public GatewayState state() {
        return states.isEmpty() ? null : states.get(states.size() - 1);
    }

    public boolean isActive() {
        return state() instanceof GatewayState.Connected connected && connected.active();
    }

    public Host awaitActive() {
        Patience.eventually(() -> assertThat(isActive()).as(states::toString).isTrue());
        return this;
    }

    public Host awaitStandby() {
        Patience.eventually(() -> assertThat(state() instanceof GatewayState.Connected && !isActive())
                .as(states::toString)
                .isTrue());
        return this;
    }

    /** Gives the cause. */
    public String awaitDown() {
        Patience.eventually(() -> assertThat(state()).isInstanceOf(GatewayState.Down.class));
        return states.stream()
                .filter(GatewayState.Down.class::isInstance)
                .map(state -> ((GatewayState.Down) state).cause())
                .findFirst()
                .orElseThrow();
    }

    public void awaitChannel(String event) {
        Patience.eventually(() -> assertThat(channels).contains(event));
    }

    public long dropped(DropReason reason) {
        return bus.ledger().dropped(reason);
    }

    @Override
    public void close() {
        stop();
        bus.stop();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** One channel on a bus: receives on its state topic, sends on its command topic, and never echoes. */
@NonNullByDefault
public final class BusChannel {
    private final ChannelSettings settings;
    private final ChannelEnvironment environment;
    private final ChannelState state;
    private final Inbound inbound;
    private final Outbound outbound;
    private Registration subscription = Registration.NONE;

    /**
     * @param id the channel's UID
     * @param onSignOfLife runs under the bus lock for each message from another node, readable or not
     */
    public BusChannel(
            String id,
            ChannelSettings settings,
            ChannelEnvironment environment,
            ChannelHost host,
            Runnable onSignOfLife) {
        this.settings = settings;
        this.environment = environment;
        state = new ChannelState(id, settings, environment, host);
        inbound = new Inbound(settings, environment, state, onSignOfLife);
        outbound = new Outbound(settings, environment, state, inbound);
    }

    public void start() {
        environment.echoes.add(state.id);
        synchronized (environment.bus) {
            state.start();
            TopicFilter filter = settings.stateTopic;
            if (filter != null) {
                subscription = environment.bus.subscribe(filter, inbound);
            }
        }
    }

    public void stop() {
        synchronized (environment.bus) {
            subscription.close();
            outbound.stop();
            inbound.stop();
            state.stop();
        }
        environment.echoes.remove(state.id);
    }

    /** Asks the bus for the state, if this channel does that. Call it whenever the bus comes up. */
    public void requestState() {
        TopicFilter filter = settings.stateTopic;
        if (settings.requestState && filter != null && !filter.hasWildcard()) {
            environment.bus.requestState(filter.text());
        }
    }

    /** Takes a value that was heard before the channel existed. It sets state only. */
    public void seed(String topic, byte[] payload) {
        synchronized (environment.bus) {
            inbound.accept(new Message(topic, payload, 0, Message.Kind.ANSWER, null));
        }
    }

    public void refresh() {
        synchronized (environment.bus) {
            state.show();
            requestState();
        }
    }

    /** Never waits for the network. */
    public void command(Value command) {
        outbound.send(command);
    }
}

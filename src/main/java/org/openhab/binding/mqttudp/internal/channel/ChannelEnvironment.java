/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.concurrent.Executor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;

/** What all channels of one bus share. */
@NonNullByDefault
public final class ChannelEnvironment {
    public final Bus bus;
    public final UpdateGate gate;
    public final Conversions conversions;

    final EchoTracker echoes;
    final Executor transformers;
    /** While a channel publishes a value: that channel and the way to it, for the channels that get the value. */
    @Nullable
    Origin originOfPublication;

    /** @param transformers runs inbound transformations */
    public ChannelEnvironment(
            Bus bus, UpdateGate gate, Conversions conversions, EchoTracker echoes, Executor transformers) {
        this.bus = bus;
        this.gate = gate;
        this.conversions = conversions;
        this.echoes = echoes;
        this.transformers = transformers;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.List;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;

import com.google.gson.JsonParser;

/** The channels' surroundings without openHAB: no links, and a transformation called {@code json}. */
public final class StubEnvironment {
    private StubEnvironment() {}

    public static ChannelEnvironment on(Bus bus, Scheduler clock) {
        StubConversions conversions = new StubConversions();
        conversions.transformations.put(
                "json",
                text -> JsonParser.parseString(text)
                        .getAsJsonObject()
                        .get("value")
                        .getAsString());
        EchoTracker echoes = new EchoTracker(new StubWiring(), clock::nanoTime, List.of());
        return new ChannelEnvironment(bus, new UpdateGate(clock, bus.ledger()), conversions, echoes, clock::execute);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.node.ConfigTopic;
import org.openhab.binding.mqttudp.internal.node.ConfigurableNode;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/** A node with remote configuration. Even the topic that it reports on is one of its settings. */
@NonNullByDefault
final class Hygrometer extends Device {
    private static final String ID = "02005e100001";
    private static final String TOPIC = "topic/humidity";
    private static final String UPTIME = "info/uptime";
    private static final int PERIOD_SECONDS = 3;

    private final ConfigurableNode settings;
    private long reports;

    Hygrometer(Bus bus, Consumer<String> narrator) {
        super("Hygrometer", bus, narrator);
        settings = new ConfigurableNode(
                bus,
                ID,
                Map.of(
                        ConfigTopic.NAME,
                        name,
                        "node/location",
                        "Cellar",
                        TOPIC,
                        "cellar/humidity",
                        ConfigTopic.SOFTWARE,
                        "mqttudp demo",
                        UPTIME,
                        "0 s"),
                this::takes);
    }

    @Override
    void powerOn() {

        settings.announce();
        every(TimeUnit.SECONDS.toMillis(PERIOD_SECONDS), () -> {
            settings.set(UPTIME, reports++ * PERIOD_SECONDS + " s");
            send(settings.get(TOPIC), Long.toString(Math.round(62 + 5 * wave(75))));
        });
    }

    private boolean takes(String item, String value) {
        boolean usable = !item.equals(TOPIC) || Topics.nameFault(value) == null;
        say((usable ? "stores " : "refuses ") + item + " = " + Printable.quote(value));
        return usable;
    }
}

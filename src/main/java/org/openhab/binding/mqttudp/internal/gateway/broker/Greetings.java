/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;

/**
 * How gateways that hear each other on a bus find out whether they are at the same broker, whatever they call it: each
 * says its id there. One serves one connection. Use it under the bus lock.
 */
@NonNullByDefault
final class Greetings {
    static final String TOPIC = "mqttudp/gateway";

    private static final String ASKING = "asking ";
    private static final String PRESENT = "present ";
    private static final long HANG_UP_TIME = TimeUnit.SECONDS.toNanos(2);

    private final Connection connection;
    private final Scheduler clock;
    private final String id;
    private @Nullable Long askedAt;

    Greetings(Connection connection, Scheduler clock, String id) {
        this.connection = connection;
        this.clock = clock;
        this.id = id;
    }

    /** Once is enough: whoever comes later asks in turn. */
    void ask() {
        if (askedAt == null) {
            askedAt = clock.nanoTime();
            connection.subscribe(TOPIC, 0).thenAccept(granted -> {
                if (granted) {
                    say(ASKING);
                }
            });
        }
    }

    /** Answers where asked, and gives the id of the other gateway that spoke, or null. */
    @Nullable
    String hear(BrokerMessage message) {
        String text = new String(message.payload(), UTF_8);
        if (message.retain() || !text.matches("(" + ASKING + "|" + PRESENT + ")\\p{XDigit}{16}") || text.endsWith(id)) {
            return null;
        }
        if (text.startsWith(ASKING)) {
            say(PRESENT);
        }
        return text.substring(text.indexOf(' ') + 1);
    }

    /** Some brokers hang up over a topic that their access rules forbid. */
    boolean mayHaveEndedConnection() {
        Long asked = askedAt;
        return asked != null && clock.nanoTime() - asked < HANG_UP_TIME;
    }

    private void say(String word) {
        connection.publish(new BrokerMessage(TOPIC, (word + id).getBytes(UTF_8), 0, false, id));
    }
}

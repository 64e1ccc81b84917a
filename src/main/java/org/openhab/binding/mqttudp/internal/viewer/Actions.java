/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.concurrent.CompletableFuture;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/** What a page may send to the bus. Each action gives a sentence for the user, or throws one. */
@NonNullByDefault
final class Actions {
    private final Bus bus;

    Actions(Bus bus) {
        this.bus = bus;
    }

    /** Waits for the outcome, which with an ack may take 20 s. */
    String publish(Query query) throws SettingException, RefusedException {
        String fault = Topics.nameFault(query.topic);
        if (fault != null) {
            throw new SettingException(Printable.quote(query.topic) + " is not a topic: " + fault);
        }
        CompletableFuture<Outcome> outcome = new CompletableFuture<>();
        bus.publish(Publication.of(query.topic, query.value)
                .withQos(query.acknowledged ? 1 : 0)
                .then(outcome::complete));
        String sent = "Sent " + Printable.quote(query.value) + " to " + Printable.quote(query.topic);
        return switch (outcome.join()) {
            case SENT -> sent;
            case ACKNOWLEDGED -> sent + ", and it was acknowledged";
            case UNACKNOWLEDGED -> throw new SettingException(sent + ", but no node acknowledged it");
            case SUPERSEDED ->
                throw new SettingException("A newer value on " + Printable.quote(query.topic) + " took its place");
            case NETWORK_DOWN -> throw new SettingException("It could not be sent: the network is down");
        };
    }

    String request(Query query) throws SettingException, RefusedException {
        String fault = TopicFilter.fault(query.topic);
        if (fault != null) {
            throw new SettingException(Printable.quote(query.topic) + " is not a topic filter: " + fault);
        }
        bus.request(new TopicFilter(query.topic));
        return "Asked for " + Printable.quote(query.topic) + ". Answers appear among the topics";
    }

    String ping() throws RefusedException {
        bus.ping();
        return "Sent a ping. Those who answer appear among the hosts";
    }
}

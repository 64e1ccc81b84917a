/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** A subscriber that keeps what it gets. */
final class Inbox implements Subscriber {
    final List<Message> messages = new CopyOnWriteArrayList<>();

    static Inbox on(Bus bus, String filter) {
        Inbox inbox = new Inbox();
        bus.subscribe(new TopicFilter(filter), inbox);
        return inbox;
    }

    @Override
    public void accept(Message message) {
        messages.add(message);
    }

    List<String> payloads() {
        return messages.stream()
                .map(message -> new String(message.payload(), UTF_8))
                .toList();
    }

    List<Message.Kind> kinds() {
        return messages.stream().map(Message::kind).toList();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.SafeSubset;

/** The device's side of remote configuration: answers requests for its items, and takes writes to all but {@code info}. */
@NonNullByDefault
public final class ConfigurableNode implements AutoCloseable {
    private final Bus bus;
    private final String id;
    private final Map<String, String> items;
    private final BiPredicate<String, String> takes;
    private final List<Registration> registrations = new ArrayList<>();

    /**
     * @param items values by kind and name, such as {@code node/name}
     * @param takes gets the item and value of each write, under the bus lock, and tells whether to keep it
     */
    public ConfigurableNode(Bus bus, String id, Map<String, String> items, BiPredicate<String, String> takes) {
        this.bus = bus;
        this.id = id;
        this.items = new TreeMap<>(items);
        this.takes = takes;
        synchronized (bus) {
            for (String item : items.keySet()) {
                registrations.add(bus.serve(new ConfigTopic(id, item).topic(), () -> payloadOf(item)));
            }
            registrations.add(bus.subscribe(ConfigTopic.allItemsOf(id), this::accept));
        }
    }

    /** Sends every item unasked, as a node may at its start. The bus must be up. */
    public void announce() {
        synchronized (bus) {
            items.keySet().forEach(item -> bus.republish(new ConfigTopic(id, item).topic(), () -> payloadOf(item)));
        }
    }

    /** Empty if the node has no such item. */
    public String get(String item) {
        synchronized (bus) {
            return items.getOrDefault(item, "");
        }
    }

    /** Changes one of the node's items from within, such as {@code info/uptime}. It sends nothing. */
    public void set(String item, String value) {
        synchronized (bus) {
            items.replace(item, value);
        }
    }

    private byte[] payloadOf(String item) {
        return get(item).getBytes(UTF_8);
    }

    private void accept(Message message) {
        ConfigTopic topic = ConfigTopic.parse(message.topic());
        if (topic == null
                || topic.isInfo()
                || message.kind() == Message.Kind.ANSWER
                || !items.containsKey(topic.item())) {
            return;
        }
        String value = NodeClient.text(message.payload());
        Packet answer = Packet.publish(message.topic(), message.payload(), 0, true);
        // A value that could not be reported would make the item vanish.
        boolean reportable = SafeSubset.contentFault(answer) == null && SafeSubset.lengthFault(answer, false) == null;
        if (reportable && takes.test(topic.item(), value)) {
            items.put(topic.item(), value);
        }
    }

    @Override
    public void close() {
        registrations.forEach(Registration::close);
    }
}

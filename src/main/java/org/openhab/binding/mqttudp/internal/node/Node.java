/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/**
 * What a configurable node has said of itself.
 *
 * @param sender the socket that it answers from
 * @param items values by kind and name, sorted
 * @param regular whether it was heard on more than one occasion
 */
@NonNullByDefault
public record Node(
        String id,
        InetSocketAddress sender,
        Map<String, String> items,
        Instant firstHeard,
        Instant lastHeard,
        boolean regular) {

    public static final int MAX_ITEMS = 128;

    /** Empty if it has none. */
    public String name() {
        return items.getOrDefault(ConfigTopic.NAME, "").strip();
    }

    /** Empty if it names none. */
    public String software() {
        return items.getOrDefault(ConfigTopic.SOFTWARE, "").strip();
    }

    public String address() {
        return sender.getAddress().getHostAddress();
    }

    /** The items that may be written. */
    public Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>(items);
        settings.keySet().removeIf(item -> item.startsWith(ConfigTopic.INFO_KIND));
        return settings;
    }

    /** The {@code info} items by name, and the present id and address, as plain text for a Thing's properties. */
    public Map<String, String> properties() {
        Map<String, String> properties = new TreeMap<>();
        items.forEach((item, value) -> {
            if (item.startsWith(ConfigTopic.INFO_KIND)) {
                properties.put(Names.id(item.substring(ConfigTopic.INFO_KIND.length())), value);
            }
        });
        properties.putAll(Map.of("currentId", id, "currentAddress", address()));
        properties.replaceAll((name, value) -> Printable.escape(value).replace('<', '‹'));
        return properties;
    }

    /** The data topics that it names under {@code topic/*}. */
    public List<String> topics() {
        return items.entrySet().stream()
                .filter(item -> item.getKey().startsWith(ConfigTopic.TOPIC_KIND))
                .map(item -> item.getValue())
                .filter(topic -> Topics.nameFault(topic) == null)
                .distinct()
                .toList();
    }
}

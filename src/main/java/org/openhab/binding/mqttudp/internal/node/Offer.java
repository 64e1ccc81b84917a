/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A Thing for the inbox.
 *
 * @param type {@link #TOPIC} or {@link #NODE}
 * @param id the last segment of its UID
 * @param witness one of the topics, or the id of the node, that it rests on
 * @param regular whether it was heard on more than one occasion
 */
@NonNullByDefault
public record Offer(
        String type,
        String id,
        String label,
        Map<String, Object> parameters,
        String witness,
        Instant lastHeard,
        boolean regular) {
    public static final String TOPIC = "topic";
    public static final String NODE = "node";

    public static String key(String type, String id) {
        return type + ":" + id;
    }

    public String key() {
        return key(type, id);
    }

    /** As the inbox takes them: it shows a single filter better as text than as a list. */
    public Map<String, Object> properties() {
        Map<String, Object> properties = new HashMap<>(parameters);
        if (parameters.get(AutoFilter.FILTERS) instanceof List<?> filters && filters.size() == 1) {
            properties.put(AutoFilter.FILTERS, String.valueOf(filters.get(0)));
        }
        return properties;
    }

    /** The parameter that tells a user best which device this is. */
    public String mainParameter() {
        return Stream.of(NodeSelector.NODE_ID, NodeSelector.ADDRESS, AutoFilter.ADDRESS, AutoFilter.FILTERS)
                .filter(parameters::containsKey)
                .toList()
                .get(0);
    }

    /** How long it stays after it was last heard. What came only once may have been a typing error. */
    public Duration lifetime() {
        return lifetime(regular);
    }

    static Duration lifetime(boolean regular) {
        return regular ? Duration.ofDays(1) : Duration.ofHours(1);
    }
}

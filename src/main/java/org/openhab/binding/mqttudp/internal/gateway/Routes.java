/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** A gateway's routes. The first that matches decides, so a message crosses once. */
@NonNullByDefault
public record Routes(List<Route> all) {
    /** Where a topic of the bus goes. */
    record Target(String topic, int qos) {}

    static Routes parse(List<String> lines) throws SettingException {
        if (lines.isEmpty()) {
            throw new SettingException("routes is not set. Give the topics that cross, such as 'home/# both'");
        }
        List<Route> routes = new ArrayList<>();
        for (String line : lines) {
            routes.add(Route.parse(line));
        }
        return new Routes(List.copyOf(routes));
    }

    @Nullable
    Target toBroker(String busTopic) {
        for (Route route : all) {
            String topic = route.goesOut() ? route.local().translate(busTopic, route.remote()) : null;
            if (topic != null) {
                return Election.isHeartbeat(busTopic) ? null : new Target(topic, route.qos());
            }
        }
        return null;
    }

    @Nullable
    String toBus(String brokerTopic) {
        for (Route route : all) {
            String topic = route.goesIn() ? route.remote().translate(brokerTopic, route.local()) : null;
            if (topic != null) {
                return Election.isHeartbeat(topic) ? null : topic;
            }
        }
        return null;
    }

    boolean bringsIn(String busTopic) {
        return all.stream()
                .anyMatch(route -> route.goesIn() && route.local().filter().matches(busTopic));
    }

    /** Whether some topic of the bus is on a route and matches the filter. */
    boolean touches(TopicFilter filter) {
        return all.stream().anyMatch(route -> cover(route.local().filter(), filter) != null);
    }

    /** Filters with their QoS. A broker may send a copy for each matching one, so those that overlap are merged. */
    Map<TopicFilter, Integer> subscriptions() {
        Map<TopicFilter, Integer> merged = new LinkedHashMap<>();
        all.stream()
                .filter(Route::goesIn)
                .forEach(route -> merge(merged, route.remote().filter(), route.qos()));
        return merged;
    }

    private static void merge(Map<TopicFilter, Integer> merged, TopicFilter filter, int qos) {
        for (TopicFilter other : merged.keySet()) {
            TopicFilter cover = cover(filter, other);
            if (cover != null) {
                merge(merged, cover, Math.max(qos, Objects.requireNonNull(merged.remove(other))));
                return;
            }
        }
        merged.put(filter, qos);
    }

    /** The narrowest filter that includes both, or null if no topic matches both. */
    private static @Nullable TopicFilter cover(TopicFilter first, TopicFilter second) {
        if (first.text().startsWith("$") != second.text().startsWith("$")) {
            return null;
        }
        Iterator<String> firstLevels = first.levels().iterator();
        Iterator<String> secondLevels = second.levels().iterator();
        StringJoiner cover = new StringJoiner("/");
        while (firstLevels.hasNext() || secondLevels.hasNext()) {
            String one = firstLevels.hasNext() ? firstLevels.next() : null;
            String other = secondLevels.hasNext() ? secondLevels.next() : null;
            if (TopicFilter.ALL_LEVELS.equals(one) || TopicFilter.ALL_LEVELS.equals(other)) {
                cover.add(TopicFilter.ALL_LEVELS);
                break;
            } else if (one == null || other == null) {
                return null;
            } else if (one.equals(other)) {
                cover.add(one);
            } else if (one.equals(TopicFilter.ONE_LEVEL) || other.equals(TopicFilter.ONE_LEVEL)) {
                cover.add(TopicFilter.ONE_LEVEL);
            } else {
                return null;
            }
        }
        return new TopicFilter(cover.toString());
    }
}

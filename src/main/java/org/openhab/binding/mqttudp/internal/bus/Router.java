/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** Finds the subscribers of a topic, at a cost that does not depend on how many filters there are. */
@NonNullByDefault
final class Router {
    private static final int MAX_CACHED_TOPICS = 32_768;
    private static final Subscriber[] NOBODY = {};

    private static final class Level {
        final Map<String, Level> next = new HashMap<>(2);
        final List<Subscriber> subscribers = new ArrayList<>(1);
    }

    private final Level root = new Level();
    private Map<String, Subscriber[]> cache = new HashMap<>();

    void add(TopicFilter filter, Subscriber subscriber) {
        Level level = root;
        for (String name : filter.levels()) {
            level = Objects.requireNonNull(level.next.computeIfAbsent(name, unused -> new Level()));
        }
        level.subscribers.add(subscriber);
        forgetRoutes();
    }

    void remove(TopicFilter filter, Subscriber subscriber) {
        remove(root, filter.levels(), subscriber);
        forgetRoutes();
    }

    private static void remove(Level level, List<String> names, Subscriber subscriber) {
        if (names.isEmpty()) {
            level.subscribers.remove(subscriber);
            return;
        }
        Level child = level.next.get(names.get(0));
        if (child != null) {
            remove(child, names.subList(1, names.size()), subscriber);
            if (child.subscribers.isEmpty() && child.next.isEmpty()) {
                level.next.remove(names.get(0));
            }
        }
    }

    /** Each subscriber once, however many of its filters match. Do not change the array. */
    Subscriber[] subscribersOf(String topic) {
        Subscriber[] route = cache.get(topic);
        if (route == null) {
            Set<Subscriber> found = new LinkedHashSet<>();
            collect(root, topic, 0, found);
            route = found.toArray(NOBODY);
            if (cache.size() >= MAX_CACHED_TOPICS) {
                forgetRoutes();
            }
            if (topic.length() <= Fingerprints.MAX_PLAIN_TOPIC) {
                cache.put(topic, route);
            }
        }
        return route;
    }

    private static void collect(@Nullable Level level, String topic, int start, Set<Subscriber> found) {
        if (level == null) {
            return;
        }
        boolean wildcardsApply = start > 0 || !topic.startsWith("$");
        Level rest = level.next.get(TopicFilter.ALL_LEVELS);
        if (rest != null && wildcardsApply) {
            found.addAll(rest.subscribers);
        }
        if (start > topic.length()) {
            found.addAll(level.subscribers);
        } else if (!level.next.isEmpty()) {
            int slash = topic.indexOf('/', start);
            int end = slash < 0 ? topic.length() : slash;
            collect(level.next.get(topic.substring(start, end)), topic, end + 1, found);
            if (wildcardsApply) {
                collect(level.next.get(TopicFilter.ONE_LEVEL), topic, end + 1, found);
            }
        }
    }

    private void forgetRoutes() {
        if (!cache.isEmpty()) {
            cache = new HashMap<>();
        }
    }
}

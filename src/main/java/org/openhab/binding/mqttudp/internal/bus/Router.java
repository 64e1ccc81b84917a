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
    static final int MAX_CACHED_TOPICS = 32_768;
    private static final Route NOWHERE = new Route(new Subscriber[0], null);

    private static final class Level {
        /** Most levels are leaves, and get no map of their own. */
        Map<String, Level> next = Map.of();

        final List<Subscriber> subscribers = new ArrayList<>(0);
    }

    /**
     * All that a message needs to know of its topic, behind one lookup: among thousands, each lookup misses the CPU's cache.
     *
     * @param subscribers each once, however many of its filters match. Do not change the array.
     * @param latest null if there is no subscriber
     */
    record Route(Subscriber[] subscribers, AnswerDetector.@Nullable Latest latest) {}

    private final Level root = new Level();
    private final AnswerDetector answers;
    private Map<String, Route> cache = new HashMap<>();
    /** Cached or not, so that the cache never outlives the entries that its routes hold. */
    private int routesFound;

    Router(AnswerDetector answers) {
        this.answers = answers;
    }

    void add(TopicFilter filter, Subscriber subscriber) {
        Level level = root;
        for (String name : filter.levels()) {
            if (level.next.isEmpty()) {
                level.next = new HashMap<>(2);
            }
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

    Route routeOf(String topic) {
        Route route = cache.get(topic);
        if (route == null) {
            Set<Subscriber> found = new LinkedHashSet<>();
            collect(root, topic, 0, found);
            route = found.isEmpty()
                    ? NOWHERE
                    : new Route(found.toArray(NOWHERE.subscribers()), answers.latestOf(topic));
            if (++routesFound > MAX_CACHED_TOPICS) {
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
        routesFound = 0;
        if (!cache.isEmpty()) {
            cache = new HashMap<>();
        }
    }
}

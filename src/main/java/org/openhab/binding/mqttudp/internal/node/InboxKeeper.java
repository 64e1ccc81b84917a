/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.bus.TokenBucket;

/** Keeps one bus's part of the inbox in step with the offers, within a size and at a pace that a storm cannot exceed. */
@NonNullByDefault
public final class InboxKeeper {
    public static final int MAX_ENTRIES = 200;

    /** In a full inbox, so many may push others out. */
    private static final int PLACES_FOR_REGULARS = 100;

    private static final int PLACES_FOR_NEWEST = 20;
    private static final double CHANGES_PER_SECOND = 2;
    /** Tells openHAB this often that an entry is still alive. */
    private static final Duration RENEWAL = Duration.ofMinutes(10);

    /** One bus's entries in openHAB's inbox, by {@link Offer#key()}. */
    public interface Entries {
        /** Also those from before a restart; true for one that the user has told openHAB to ignore. */
        Map<String, Boolean> list();

        void put(Offer offer);

        void remove(String key);
    }

    private final Entries entries;
    private final Scheduler clock;
    private final TokenBucket pace;
    private final Map<String, Offer> announced = new LinkedHashMap<>();

    public InboxKeeper(Entries entries, Scheduler clock) {
        this.entries = entries;
        this.clock = clock;
        pace = new TokenBucket(CHANGES_PER_SECOND, MAX_ENTRIES, clock.nanoTime());
    }

    /**
     * @param restore whether to bring back an entry that the user removed, although it was not heard since
     * @return false if some changes have to wait for the next call
     */
    public boolean update(Offers offers, boolean restore) {
        Map<String, Boolean> present = entries.list();
        Set<String> shown = notIgnored(present);
        Set<String> current = keys(offers.all().stream());
        for (Offer earlier : List.copyOf(announced.values())) {
            if (offers.refutes(earlier) || !current.contains(earlier.key()) && !present.containsKey(earlier.key())) {
                withdraw(earlier.key(), shown);
            }
        }

        List<Offer> newestFirst = offers.all().stream()
                .sorted(Comparator.comparing(Offer::lastHeard).reversed())
                .toList();
        List<Offer> favoured = Stream.concat(
                        newestFirst.stream().filter(Offer::regular).limit(PLACES_FOR_REGULARS),
                        newestFirst.stream().limit(PLACES_FOR_NEWEST))
                .toList();
        Set<String> favouredKeys = keys(favoured.stream());
        Deque<String> dispensable = new ArrayDeque<>();
        // What came last goes first, so that a storm wears out its own entries.
        Stream.concat(shown.stream().filter(key -> !announced.containsKey(key)), announced.keySet().stream())
                .filter(key -> shown.contains(key) && !favouredKeys.contains(key))
                .forEach(dispensable::push);
        for (Offer offer : Stream.concat(favoured.stream(), newestFirst.stream())
                .distinct()
                .toList()) {
            boolean isPresent = shown.contains(offer.key()) || present.getOrDefault(offer.key(), false);
            boolean needsRoom = !isPresent && shown.size() >= MAX_ENTRIES;
            if (!isDue(offer, isPresent, restore) || needsRoom && !favouredKeys.contains(offer.key())) {
                continue;
            }
            if (!pace.tryTake(clock.nanoTime())) {
                return false;
            }
            while (!isPresent && shown.size() >= MAX_ENTRIES) {
                withdraw(dispensable.pop(), shown);
            }
            if (!isPresent) {
                shown.add(offer.key());
            }
            announced.put(offer.key(), offer);
            entries.put(offer);
        }
        return true;
    }

    /** Takes back what it has put into the inbox, but for what the user ignores. */
    public void withdrawAll() {
        Set<String> shown = notIgnored(entries.list());
        List.copyOf(announced.keySet()).forEach(key -> withdraw(key, shown));
    }

    private static Set<String> notIgnored(Map<String, Boolean> present) {
        Set<String> keys = new HashSet<>(present.keySet());
        keys.removeIf(key -> present.getOrDefault(key, false));
        return keys;
    }

    private static Set<String> keys(Stream<Offer> offers) {
        return offers.map(Offer::key).collect(Collectors.toSet());
    }

    private void withdraw(String key, Set<String> shown) {
        announced.remove(key);
        if (shown.remove(key)) {
            entries.remove(key);
        }
    }

    private boolean isDue(Offer offer, boolean isPresent, boolean restore) {
        Offer before = announced.get(offer.key());
        if (before == null) {
            return true;
        }
        if (!isPresent) {
            return restore || offer.lastHeard().isAfter(before.lastHeard());
        }
        return !offer.label().equals(before.label())
                || !offer.parameters().equals(before.parameters())
                || offer.regular() != before.regular()
                || offer.lastHeard().isAfter(before.lastHeard().plus(RENEWAL));
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** The topics that this node answers requests for. */
@NonNullByDefault
final class Responders {
    private static final int MAX_WAITING_FILTERS = 64;

    private final Map<String, List<Supplier<byte @Nullable []>>> byTopic = new LinkedHashMap<>();
    private final Set<TopicFilter> waitingFilters = new LinkedHashSet<>();
    private final Scheduler scheduler;
    private final Ledger ledger;
    private final Consumer<String> answer;

    /** @param answer queues the answer for a topic */
    Responders(Scheduler scheduler, Ledger ledger, Consumer<String> answer) {
        this.scheduler = scheduler;
        this.ledger = ledger;
        this.answer = answer;
    }

    void add(String topic, Supplier<byte @Nullable []> value) {
        Objects.requireNonNull(byTopic.computeIfAbsent(topic, unused -> new ArrayList<>(1)))
                .add(value);
    }

    void remove(String topic, Supplier<byte @Nullable []> value) {
        List<Supplier<byte @Nullable []>> values = byTopic.get(topic);
        if (values != null && values.remove(value) && values.isEmpty()) {
            byTopic.remove(topic);
        }
    }

    byte @Nullable [] valueOf(String topic) {
        for (Supplier<byte @Nullable []> value : byTopic.getOrDefault(topic, List.of())) {
            byte[] payload = value.get();
            if (payload != null) {
                return payload;
            }
        }
        return null;
    }

    void requested(TopicFilter filter) {
        if (!filter.hasWildcard()) {
            if (byTopic.containsKey(filter.text())) {
                answer.accept(filter.text());
            }
        } else if (waitingFilters.size() >= MAX_WAITING_FILTERS) {
            ledger.drop(DropReason.OVERLOAD);
        } else if (!byTopic.isEmpty() && waitingFilters.add(filter) && waitingFilters.size() == 1) {
            searchSoon();
        }
    }

    /** A wildcard is matched against every topic, so a flood of them gets one search in 20 ms and no more. */
    private void searchSoon() {
        scheduler.schedule(TimeUnit.MILLISECONDS.toNanos(20), () -> {
            TopicFilter filter = waitingFilters.iterator().next();
            waitingFilters.remove(filter);
            if (!waitingFilters.isEmpty()) {
                searchSoon();
            }
            byTopic.keySet().stream().filter(filter::matches).toList().forEach(answer);
        });
    }
}

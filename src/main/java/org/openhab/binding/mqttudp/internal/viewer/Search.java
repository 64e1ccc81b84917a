/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/** What a user typed into the search box: words that must all occur, in any letter case, or topic filters. */
@NonNullByDefault
final class Search {
    private static final int MAX_WORDS = 8;

    private final List<String> words = new ArrayList<>();
    private final List<TopicFilter> filters = new ArrayList<>();

    Search(String typed) {
        Stream.of(typed.strip().split("\\s+"))
                .filter(word -> !word.isEmpty())
                .limit(MAX_WORDS)
                .forEach(word -> {
                    if (Topics.hasWildcard(word) && TopicFilter.fault(word) == null) {
                        filters.add(new TopicFilter(word));
                    } else {
                        words.add(word.toLowerCase(Locale.ROOT));
                    }
                });
    }

    boolean isEmpty() {
        return words.isEmpty() && filters.isEmpty();
    }

    /** @param more the text besides the topic that words are sought in */
    boolean matches(String topic, Supplier<String> more) {
        if (!filters.isEmpty() && (topic.isEmpty() || filters.stream().noneMatch(filter -> filter.matches(topic)))) {
            return false;
        }
        return words.isEmpty()
                || words.stream().allMatch((topic + " " + more.get()).toLowerCase(Locale.ROOT)::contains);
    }
}

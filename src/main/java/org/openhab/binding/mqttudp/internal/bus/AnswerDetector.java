/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * Tells an answer from a press for peers that flag nothing: shortly after a matching request, a sender's first value
 * is an answer if it repeats the topic's latest.
 */
@NonNullByDefault
final class AnswerDetector {
    private static final long WINDOW = TimeUnit.SECONDS.toNanos(2);
    /** An entry counts as used only when the router finds its route anew, so it must outlast one filling of that cache. */
    private static final int MAX_TOPICS = 2 * Router.MAX_CACHED_TOPICS;

    private static final int MAX_REQUESTS = 16_384;
    private static final int MAX_WILDCARD_REQUESTS = 16;
    private static final int MAX_ANSWERERS = 16;

    private record Request(TopicFilter filter, long at) {}

    /** What is known of a topic's latest value. */
    static final class Latest {
        private boolean known;
        private long content;
        /** The value that ours replaced, if ours is the latest and a change. */
        private @Nullable Long replaced;

        private long at;
        private @Nullable Request answeredRequest;
        private List<InetSocketAddress> answerers = List.of();
    }

    private final Map<String, Latest> latest = RecentMap.of(MAX_TOPICS);
    private final Map<String, Request> exactRequests = RecentMap.of(MAX_REQUESTS);
    private final Map<String, Request> wildcardRequests = RecentMap.of(MAX_WILDCARD_REQUESTS);
    private long lastRequestAt;

    /** Notes a SUBSCRIBE, ours or another node's. */
    void requested(TopicFilter filter, long now) {
        if (filter.text().length() <= Fingerprints.MAX_PLAIN_TOPIC) {
            (filter.hasWildcard() ? wildcardRequests : exactRequests).put(filter.text(), new Request(filter, now));
            lastRequestAt = now;
        }
    }

    Latest latestOf(String topic) {
        return Objects.requireNonNull(latest.computeIfAbsent(Fingerprints.key(topic), unused -> new Latest()));
    }

    /** Notes the topic's latest value, and tells whether it is an answer. The sender is null for our own. */
    boolean isAnswer(
            @Nullable Latest entry, String topic, byte[] payload, @Nullable InetSocketAddress sender, long now) {
        if (entry == null) {
            return false;
        }
        long content = Fingerprints.of(payload);
        boolean unchanged = entry.known && entry.content == content;
        entry.replaced = sender == null && entry.known && !unchanged ? Long.valueOf(entry.content) : null;
        entry.known = true;
        entry.content = content;
        entry.at = now;
        return sender != null && isFirstAfterRequest(entry, topic, sender, now) && unchanged;
    }

    /** Whether the payload is the one that the topic had before our own latest value. */
    boolean isReplaced(@Nullable Latest entry, byte[] payload) {
        return entry != null && Long.valueOf(Fingerprints.of(payload)).equals(entry.replaced);
    }

    boolean hasValueSince(String topic, long time) {
        Latest entry = latest.get(Fingerprints.key(topic));
        return entry != null && entry.known && entry.at - time > 0;
    }

    private boolean isFirstAfterRequest(Latest entry, String topic, InetSocketAddress sender, long now) {
        Request request = now - lastRequestAt > WINDOW ? null : newestRequest(topic);
        if (request == null || now - request.at() > WINDOW) {
            return false;
        }
        if (entry.answeredRequest != request) {
            entry.answeredRequest = request;
            entry.answerers = new ArrayList<>(2);
        }
        return entry.answerers.size() < MAX_ANSWERERS
                && !entry.answerers.contains(sender)
                && entry.answerers.add(sender);
    }

    private @Nullable Request newestRequest(String topic) {
        Request newest = exactRequests.get(topic);
        for (Request request : wildcardRequests.values()) {
            if ((newest == null || request.at() - newest.at() > 0)
                    && request.filter().matches(topic)) {
                newest = request;
            }
        }
        return newest;
    }
}

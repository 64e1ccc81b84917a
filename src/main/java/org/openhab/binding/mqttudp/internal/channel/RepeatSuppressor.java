/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;
import java.util.Arrays;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;

/** For {@code suppressRepeats}: knows each topic's latest value, whoever wrote it. Use it under the bus lock. */
@NonNullByDefault
final class RepeatSuppressor {
    private static final int MAX_TOPICS = 1_024;

    private record Latest(
            byte @Nullable [] payload, @Nullable Value value, long at) {}

    private final Map<String, Latest> latest = RecentMap.of(MAX_TOPICS);
    private final Scheduler clock;
    private final long window;

    RepeatSuppressor(Scheduler clock, Duration window) {
        this.clock = clock;
        this.window = window.toNanos();
    }

    /** Either form may show a repeat: 33 % and 33.07 % are both sent as 84, and "21" and "21.0" are one value. */
    boolean isRepeat(String topic, byte @Nullable [] payload, Value value) {
        Latest before = latest.get(Fingerprints.key(topic));
        if (before == null || clock.nanoTime() - before.at() >= window) {
            return false;
        }
        Value earlier = before.value();
        return payload != null && Arrays.equals(payload, before.payload())
                || earlier != null
                        && Likeness.same(value, earlier)
                        && unitOf(value).equals(unitOf(earlier));
    }

    private static String unitOf(Value value) {
        return value instanceof Value.Amount amount ? amount.unit() : "";
    }

    void note(String topic, byte @Nullable [] payload, @Nullable Value value) {
        latest.put(Fingerprints.key(topic), new Latest(payload, value, clock.nanoTime()));
    }

    void forget(String topic) {
        latest.remove(Fingerprints.key(topic));
    }

    void forgetAll() {
        latest.clear();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.LinkedHashMap;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Maps of bounded size that forget the entry used longest ago. They are not thread-safe. */
@NonNullByDefault
public final class RecentMap {
    private RecentMap() {}

    public static <K, V> Map<K, V> of(int capacity) {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            @NonNullByDefault({})
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > capacity;
            }
        };
    }
}

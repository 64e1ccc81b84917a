/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * The topics that a Thing turns into channels by itself.
 *
 * @param address the only host whose topics count, or empty for any
 */
@NonNullByDefault
public record AutoFilter(List<TopicFilter> filters, String address) {
    static final String FILTERS = "autoChannels";
    static final String ADDRESS = "autoChannelsFrom";

    public static AutoFilter of(Parameters parameters) throws SettingException {
        List<TopicFilter> filters = new ArrayList<>();
        for (String line : parameters.lines(FILTERS)) {
            filters.add(Objects.requireNonNull(new Parameters(Map.of(FILTERS, line)).filter(FILTERS)));
        }
        return new AutoFilter(List.copyOf(filters), NodeSelector.address(parameters, ADDRESS));
    }

    boolean matches(String topic) {
        return filters.stream().anyMatch(filter -> filter.matches(topic));
    }

    boolean matches(Sighting sighting) {
        return (address.isEmpty() || address.equals(sighting.address())) && matches(sighting.topic());
    }

    List<String> texts() {
        return filters.stream().map(TopicFilter::text).toList();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerSettings;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * A gateway's settings. The Thing and the command line both read them with {@link #of}.
 *
 * @param retain the topics of the bus that are states: published retained, and caught up after an outage
 */
@NonNullByDefault
public record GatewaySettings(
        BrokerSettings broker, Routes routes, List<TopicFilter> retain, Duration suppressRepeats) {
    public static GatewaySettings of(Parameters parameters) throws SettingException {
        BrokerSettings broker = BrokerSettings.of(parameters);
        Routes routes = Routes.parse(parameters.lines("routes"));
        List<TopicFilter> retain = new ArrayList<>();
        for (String line : parameters.lines("retain")) {
            TopicFilter filter = Objects.requireNonNull(new Parameters(Map.of("retain", line)).filter("retain"));
            if (!routes.touches(filter)) {
                throw new SettingException("retain " + Printable.quote(line)
                        + " matches no route. Give a filter for the topics as they are named on the bus");
            }
            retain.add(filter);
        }
        return new GatewaySettings(broker, routes, List.copyOf(retain), parameters.seconds("suppressRepeats"));
    }

    boolean retains(String busTopic) {
        return retain.stream().anyMatch(filter -> filter.matches(busTopic));
    }
}

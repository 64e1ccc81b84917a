/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Registration;

/** What discovery knows of one bus. It is void once the bus has another key or network, where other nodes count. */
@NonNullByDefault
public final class Overheard {
    /** What was heard under one key on one network. */
    public record Records(TopicSurvey topics, NodeDirectory nodes) {}

    private final Bus bus;
    private List<Registration> observations = List.of();
    private List<Object> terms = List.of();
    private volatile Records records;

    public Overheard(Bus bus) {
        this.bus = bus;
        records = new Records(new TopicSurvey(bus), new NodeDirectory(bus));
    }

    /**
     * Call it before each start of the bus.
     *
     * @param next the settings that decide who is heard
     */
    public void listenUnder(List<Object> next) {
        if (!next.equals(terms)) {
            terms = next;
            observations.forEach(Registration::close);
            Records fresh = new Records(new TopicSurvey(bus), new NodeDirectory(bus));
            observations = List.of(bus.observe(fresh.topics()), bus.observe(fresh.nodes()));
            records = fresh;
        }
    }

    public Records records() {
        return records;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/** What the Things of one bus already deal with, as their configurations say, so also while they are disabled. */
@NonNullByDefault
public final class Coverage {
    private static final List<String> TOPIC_PARAMETERS =
            List.of("topic", "stateTopic", "commandTopic", "stopCommandTopic", "availabilityTopic");

    private final Set<String> topics = new HashSet<>();
    private final List<TopicFilter> wildcards = new ArrayList<>();
    private final List<AutoFilter> autoFilters = new ArrayList<>();
    private final List<NodeSelector> nodes = new ArrayList<>();
    private final Set<String> things = new HashSet<>();

    /** Adds the topics that a channel's parameters name. */
    public void addChannel(Parameters parameters) {
        for (String name : TOPIC_PARAMETERS) {
            String text = parameters.text(name);
            if (!Topics.hasWildcard(text)) {
                topics.add(text);
            } else if (TopicFilter.fault(text) == null) {
                wildcards.add(new TopicFilter(text));
            }
        }
    }

    /** Adds a Thing of any type, without its channels. */
    public void addThing(String type, String id, Parameters parameters) {
        things.add(Offer.key(type, id));
        addChannel(parameters);
        try {
            if (Offer.NODE.equals(type)) {
                nodes.add(NodeSelector.of(parameters));
            } else {
                autoFilters.add(AutoFilter.of(parameters));
            }
        } catch (SettingException e) {
            // The Thing's status tells of it.
        }
    }

    /** Whether a channel has the topic. */
    public boolean hasChannelFor(String topic) {
        return topics.contains(topic) || wildcards.stream().anyMatch(filter -> filter.matches(topic));
    }

    boolean covers(Sighting sighting) {
        return hasChannelFor(sighting.topic()) || autoFilters.stream().anyMatch(filter -> filter.matches(sighting));
    }

    Set<String> idsOfCovered(List<Node> heard) {
        return nodes.stream()
                .flatMap(selector -> selector.choose(heard).stream())
                .map(Node::id)
                .collect(Collectors.toSet());
    }

    boolean hasThing(Offer offer) {
        return things.contains(offer.key());
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Links that a test declares. It passes nothing on by itself. */
public final class StubWiring implements Wiring {
    final List<Link> links = new ArrayList<>();
    final Map<String, Value> states = new HashMap<>();
    final Set<String> missingItems = new HashSet<>();

    @Override
    public List<Link> linksOfChannel(String channel) {
        return links.stream().filter(link -> link.channel().equals(channel)).toList();
    }

    @Override
    public List<Link> linksOfItem(String item) {
        return links.stream().filter(link -> link.item().equals(item)).toList();
    }

    @Override
    public List<String> membersOf(String item) {
        return List.of();
    }

    @Override
    public List<String> calculatedGroupsOf(String item) {
        return List.of();
    }

    @Override
    public ItemState stateOf(String item) {
        return missingItems.contains(item) ? null : new ItemState(states.getOrDefault(item, Value.Word.NULL), 0);
    }

    @Override
    public Value inUnitOf(String item, Value value) {
        return value;
    }

    @Override
    public boolean returnsCommandsToTheirChannel() {
        return true;
    }
}

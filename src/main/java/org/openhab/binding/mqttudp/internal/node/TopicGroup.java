/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/**
 * Topics that seem to belong to one device, and so make one Thing.
 *
 * @param id the last segment of the Thing's UID
 * @param filters match these topics and their like, and those of no other group
 * @param address the only host whose topics belong here, or empty for any
 */
@NonNullByDefault
public record TopicGroup(String id, String label, List<String> filters, String address, List<Sighting> topics) {
    /** In dev/sensor/temp/state, a level so deep is a value's name and no device's. */
    private static final int VALUE_DEPTH = 3;

    /** Groups topics by the prefix that they share and flat names by their sender. Topics that begin with $ are left out. */
    public static List<TopicGroup> of(Collection<Sighting> sightings) {
        Map<String, List<Sighting>> flat = new TreeMap<>();
        Map<String, List<Sighting>> folders = new TreeMap<>();
        sightings.stream()
                .filter(sighting -> !sighting.topic().startsWith("$") && Sighting.isConfigurable(sighting.topic()))
                .sorted(Comparator.comparing(Sighting::topic))
                .forEach(sighting -> {
                    String folder = parent(sighting.topic());
                    add(
                            folder.isEmpty() ? flat : folders,
                            folder.isEmpty() ? sighting.address() : folder,
                            List.of(sighting));
                });
        List<TopicGroup> groups = new ArrayList<>();
        TreeMap<String, List<Sighting>> devices = joinSubfolders(joinValueFolders(folders));
        devices.forEach((prefix, topics) -> {
            String next = devices.higherKey(prefix);
            List<String> filters = next != null && next.startsWith(prefix)
                    ? topics.stream()
                            .map(sighting -> parent(sighting.topic()) + "+")
                            .distinct()
                            .toList()
                    : List.of(prefix + "#");
            String name = prefix.substring(0, prefix.length() - 1);
            groups.add(
                    new TopicGroup(Names.id(name), Names.label(name.isEmpty() ? prefix : name), filters, "", topics));
        });
        flat.forEach((address, topics) -> groups.add(new TopicGroup(
                "from__" + address.replace('.', '-'), "Topics from " + address, List.of("+"), address, topics)));
        return groups;
    }

    /** Joins the deep folders that hold one topic each, where one host has several side by side. */
    private static Map<String, List<Sighting>> joinValueFolders(Map<String, List<Sighting>> folders) {
        Map<String, List<Sighting>> lone = new HashMap<>();
        Map<String, List<Sighting>> joined = new TreeMap<>();
        folders.forEach((folder, topics) -> {
            boolean isValue = topics.size() == 1
                    && folder.chars().skip(1).filter(c -> c == '/').count() >= VALUE_DEPTH;
            add(isValue ? lone : joined, isValue ? above(folder) : folder, topics);
        });
        lone.forEach((folder, topics) -> {
            if (topics.size() > 1
                    && topics.stream().map(Sighting::address).distinct().count() == 1) {
                add(joined, folder, topics);
            } else {
                topics.forEach(sighting -> add(joined, parent(sighting.topic()), List.of(sighting)));
            }
        });
        return joined;
    }

    /** Gives each folder to the topmost one above it that holds topics of the same host. */
    private static TreeMap<String, List<Sighting>> joinSubfolders(Map<String, List<Sighting>> folders) {
        TreeMap<String, List<Sighting>> joined = new TreeMap<>();
        folders.forEach((folder, topics) -> {
            String top = folder;
            for (String outer = above(folder); outer.length() > 1; outer = above(outer)) {
                List<Sighting> there = folders.get(outer);
                if (there != null && there.get(0).address().equals(topics.get(0).address())) {
                    top = outer;
                }
            }
            add(joined, top, topics);
        });
        return joined;
    }

    /** Up to and including the last slash; empty for a flat name. */
    private static String parent(String topic) {
        return topic.substring(0, topic.lastIndexOf('/') + 1);
    }

    private static String above(String folder) {
        return parent(folder.substring(0, folder.length() - 1));
    }

    private static void add(Map<String, List<Sighting>> groups, String key, List<Sighting> topics) {
        Objects.requireNonNull(groups.computeIfAbsent(key, unused -> new ArrayList<>()))
                .addAll(topics);
    }

    /** A channel's label: what its topic has beyond the part that one of the filters spells out. */
    static String channelLabel(String topic, List<String> filters) {
        int known = filters.stream()
                .filter(Topics::hasWildcard)
                .map(filter -> filter.split("[+#]", -1)[0])
                .filter(prefix -> topic.startsWith(prefix) && topic.length() > prefix.length())
                .mapToInt(String::length)
                .min()
                .orElse(0);
        return Names.label(topic.substring(known));
    }
}

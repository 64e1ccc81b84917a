/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Heard topics as the lines of a .things and an .items file. No line holds a line break or a control character. */
@NonNullByDefault
public final class ModelText {
    private final List<String> things = new ArrayList<>();
    private final List<String> items = new ArrayList<>();
    private final Set<String> itemNames = new HashSet<>();
    private final String busId;

    /** @param busId the last segment of the bridge's UID, such as {@code home} */
    public ModelText(String busId, Collection<Sighting> sightings) {
        this.busId = busId;
        TopicGroup.of(sightings).forEach(this::add);
        long unusable = sightings.stream()
                .filter(sighting -> !Sighting.isConfigurable(sighting.topic()))
                .count();
        if (unusable > 0) {
            things.add("// Topics left out, as no parameter can hold them (too long, a space at either end, or ${): "
                    + unusable);
        }
    }

    /** The line that defines the bridge, for a reader who has none yet. */
    public String bridge(int port) {
        return "Bridge mqttudp:bus:" + busId + " \"MQTT/UDP bus\" [ port=" + port + " ]";
    }

    /** They name their bridge, which may stand in any file or be made in the UI. */
    public List<String> things() {
        return List.copyOf(things);
    }

    public List<String> items() {
        return List.copyOf(items);
    }

    private void add(TopicGroup group) {
        String uid = "mqttudp:topic:" + busId + ":" + group.id();
        things.add("Thing " + uid + " " + quote(group.label()) + " (mqttudp:bus:" + busId + ") {");
        things.add("    Channels:");
        for (Sighting sighting : group.topics()) {
            String topic = sighting.topic();
            Inference inference = Inference.of(sighting.payloads());
            StringJoiner parameters = new StringJoiner(", ", "[ ", " ]");
            inference.configuration(topic).forEach((name, value) -> parameters.add(name + "=" + quote(value)));
            things.add("        Type " + inference.type().id() + " : " + Names.id(topic) + " "
                    + quote(TopicGroup.channelLabel(topic, group.filters())) + " " + parameters);
            items.add(inference.itemType() + " " + freeItemName(topic) + " " + quote(Names.label(topic)) + " { channel="
                    + quote(uid + ":" + Names.id(topic))
                    + (inference.unit().isEmpty() ? "" : ", unit=" + quote(inference.unit())) + " }");
        }
        things.add("}");
    }

    private String freeItemName(String topic) {
        String base = Names.itemName(topic);
        String name = base;
        for (int number = 2; !itemNames.add(name); number++) {
            name = base + "_" + number;
        }
        return name;
    }

    /** openHAB reads the escapes of a Java string. */
    private static String quote(String text) {
        return '"' + Printable.escape(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.ModelText;
import org.openhab.binding.mqttudp.internal.node.Sighting;

/** Topics as the text of openHAB's files, with a word on what is in it. */
@NonNullByDefault
record Export(String things, String items, String note) {
    static final int MAX_TOPICS = 1_000;

    /** @param surveyed those topics of which several values are known, which gives better types */
    static Export of(List<TopicTable.Latest> topics, List<Sighting> surveyed, int port) throws SettingException {
        Map<String, Sighting> known = new HashMap<>();
        surveyed.forEach(sighting -> known.put(sighting.topic(), sighting));
        List<Sighting> sightings = topics.stream()
                .filter(latest -> !latest.topic().startsWith("$"))
                .map(latest -> known.getOrDefault(
                        latest.topic(),
                        new Sighting(
                                latest.topic(),
                                latest.from().replaceAll(":\\d+| ", ""),
                                List.of(latest.value()),
                                Instant.ofEpochMilli(latest.at()),
                                false)))
                .toList();
        if (sightings.isEmpty()) {
            throw new SettingException("There is no topic to copy. Those that begin with $ are left out");
        }
        if (sightings.size() > MAX_TOPICS) {
            throw new SettingException(
                    "These are " + sightings.size() + " topics. Search for at most " + MAX_TOPICS + " of them");
        }
        ModelText text = new ModelText("home", sightings);
        return new Export(
                text.bridge(port) + "\n\n" + String.join("\n", text.things()) + "\n",
                String.join("\n", text.items()) + "\n",
                "These are the topics that your search finds. Their types are guessed from the values heard. Leave out the Bridge line if you have a bus already; otherwise add any destination or key to it.");
    }
}

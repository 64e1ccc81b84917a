/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

class TopicGroupTest {
    /** Each is a topic, from host 1 unless it ends in @ and another. */
    static List<Sighting> sightings(String topics) {
        return Stream.of(topics.split(" "))
                .map(text -> (text + "@1").split("@"))
                .map(parts -> new Sighting(parts[0], "192.0.2." + parts[1], List.of(), Instant.EPOCH, false))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hall/light hall/temp@2                            | hall [hall/#] 2
            home/hall/light home/hall/temp home/den/temp      | home-den [home/den/#] 1; home-hall [home/hall/#] 2
            boiler/state boiler/pump/speed                    | boiler [boiler/#] 2
            home/mode home/den/temp@2                         | home [home/+] 1; home-den [home/den/#] 1
            esp/sensor/temp/state esp/sensor/hum/state        | esp-sensor [esp/sensor/#] 2
            site/floor/a/temp site/floor/b/temp@2             | site-floor-a [site/floor/a/#] 1; site-floor-b [site/floor/b/#] 1
            PLC_A PLC_B Pump@2                                | from__192-0-2-1 [+] 2; from__192-0-2-2 [+] 1
            hall/light $SYS/clock a/${ENV:HOME}               | hall [hall/#] 1
            """)
    void groupsByPrefixOrSender(String topics, String expected) {
        assertThat(TopicGroup.of(sightings(topics)).stream()
                        .map(group -> group.id() + " " + group.filters() + " "
                                + group.topics().size()))
                .containsExactly(expected.split("; "));
    }

    @Test
    void eachTopicIsInOneGroupWhoseFiltersMatchIt() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            Set<String> topics = new TreeSet<>();
            while (topics.size() < 8) {
                topics.add(random.ints(2 + random.nextInt(4), 0, 3)
                        .mapToObj(List.of("a", "b", "")::get)
                        .collect(Collectors.joining("/")));
            }
            List<TopicGroup> groups = TopicGroup.of(sightings(topics.stream()
                    .map(topic -> topic + "@" + random.nextInt(2))
                    .collect(Collectors.joining(" "))));

            assertThat(groups).extracting(TopicGroup::id).doesNotHaveDuplicates();
            assertThat(groups.stream().flatMap(group -> group.topics().stream()).map(Sighting::topic))
                    .containsExactlyInAnyOrderElementsOf(topics);
            groups.forEach(group -> assertThat(group.topics())
                    .allMatch(sighting -> group.filters().stream()
                            .anyMatch(filter -> new TopicFilter(filter).matches(sighting.topic()))));
        }
    }
}

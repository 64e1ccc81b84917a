/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;

import org.junit.jupiter.api.Test;

class ModelTextTest {
    private static ModelText of(String... topicsAndPayloads) {
        List<Sighting> sightings = new ArrayList<>();
        for (int i = 0; i < topicsAndPayloads.length; i += 2) {
            sightings.add(Sighting.of(
                    topicsAndPayloads[i],
                    topicsAndPayloads[i + 1].getBytes(UTF_8),
                    new InetSocketAddress("192.0.2.1", 1)));
        }
        return new ModelText("home", sightings);
    }

    @Test
    void printsThingsAndTheirItems() {
        ModelText text = of("hall/temp", "21.5 °C", "hall/light", "on", "hall/door", "OPEN");

        assertThat(String.join("\n", text.things())).isEqualTo("""
                Thing mqttudp:topic:home:hall "hall" (mqttudp:bus:home) {
                    Channels:
                        Type contact : hall-door "door" [ stateTopic="hall/door" ]
                        Type switch : hall-light "light" [ topic="hall/light", on="on", off="off" ]
                        Type number : hall-temp "temp" [ topic="hall/temp", unit="°C" ]
                }""");
        assertThat(text.items())
                .containsExactly(
                        "Contact hall_door \"hall/door\" { channel=\"mqttudp:topic:home:hall:hall-door\" }",
                        "Switch hall_light \"hall/light\" { channel=\"mqttudp:topic:home:hall:hall-light\" }",
                        "Number:Temperature hall_temp \"hall/temp\" { channel=\"mqttudp:topic:home:hall:hall-temp\", unit=\"°C\" }");
    }

    @Test
    void aTopicStaysInsideItsQuotes() {
        assertThat(of("a/\\\" ]\n}\u001b.", "1").things().get(2)).endsWith("[ topic=\"a/\\\\\\\" ]\\n}\\u001b.\" ]");
    }

    @Test
    void itemNamesAreDistinct() {
        assertThat(of("a/b", "1", "a_b", "1", "a-b", "1").items())
                .extracting(line -> line.split(" ")[1])
                .containsExactly("a_b", "a_b_2", "a_b_3");
    }

    @Test
    void saysHowManyTopicsNoParameterCanHold() {
        ModelText text = of("a/${ENV:SECRET}", "1", "a/b ", "1");

        assertThat(text.things()).singleElement().asString().startsWith("//").endsWith(": 2");
        assertThat(text.items()).isEmpty();
    }
}

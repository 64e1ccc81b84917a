/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({"hall/light,hall-light", "hall-light,hall--light", "hall_light,hall_light", "PLC0_Temp,PLC0_Temp"})
    void everydayTopicsKeepTheirSpelling(String topic, String id) {
        assertThat(Names.id(topic)).isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource({"кухня/свет,kukhnya-svet", "Küche/Tür,kuche-tur", "/a,a", "Switch,switch", "true,true", "温度,''"})
    void othersKeepWhatIsReadable(String topic, String slug) {
        assertThat(Names.id(topic)).matches(slug + "__[0-9a-f]{12}");
    }

    @Test
    void anIdNeverChanges() {
        // Links are stored by id. The hash is the start of the topic's MD5.
        assertThat(Names.id("кухня/свет")).isEqualTo("kukhnya-svet__47be4b255db2");
    }

    @Test
    void idsAreValidAndDistinct() {
        Random random = new Random(1);
        int[] alphabet = "aA1/-_ .яЯё温😀\"\n".codePoints().toArray();
        Map<String, String> topicsById = new HashMap<>();
        for (int i = 0; i < 5_000; i++) {
            int[] letters = random.ints(1 + random.nextInt(6), 0, i % 2 == 0 ? 6 : alphabet.length)
                    .map(at -> alphabet[at])
                    .toArray();
            String topic = new String(letters, 0, letters.length);

            assertThat(Names.id(topic)).matches("\\w[\\w-]*");
            assertThat(Names.itemName(topic)).matches("[A-Za-z_]\\w*");
            assertThat(topicsById.computeIfAbsent(Names.id(topic), id -> topic)).isEqualTo(topic);
        }
    }

    @Test
    void aLabelIsOneShortLineOfPlainText() {
        assertThat(Names.label("<img src=\"x\">\n[%d]")).isEqualTo("img src= x %d");
        assertThat(Names.label("@text/key")).isEqualTo("text/key");
        assertThat(Names.label("😀".repeat(200))).isEqualTo("😀".repeat(79) + "…");
    }
}

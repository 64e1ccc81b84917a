/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;

class InferenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            21.5                 | Number
            ' 3,5 '              | Number
            0                    | Number
            1;0                  | Number
            1767225600           | Number
            nan                  | Number
            nan;21 °C            | Number:Temperature unit=°C
            21.5C                | Number:Temperature unit=°C
            20;21.5°C            | Number:Temperature unit=°C
            45%                  | Number:Dimensionless unit=%
            900 W;1.2 kW         | Number:Power unit=W
            5 V;5 A              | String
            3rd                  | String
            1A2B                 | String
            0012345678           | String
            1,234                | String
            192.168.1.5          | String
            12:30                | String
            UP                   | String
            21;UP                | String
            ON                   | Switch
            1;OFF                | Switch
            off                  | Switch on=on off=off
            true;false           | Switch on=true off=false
            False                | Switch on=True off=False
            OPEN;closed          | Contact
            OPEN;1               | String
            2027-01-31T18:30:00Z | DateTime
            2027-01-31           | DateTime
            21;error             | String
            {"t":19}             | String
            ''                   | String
            NULL;;7              | Number
            """)
    void findsTheNarrowestTypeThatReadsAllPayloads(String payloads, String expected) {
        Inference inference = Inference.of(
                Stream.of(payloads.split(";")).map(text -> text.getBytes(UTF_8)).toList());

        StringJoiner found = new StringJoiner(" ").add(inference.itemType());
        inference.configuration("t").entrySet().stream().skip(1).forEach(entry -> found.add(entry.toString()));
        assertThat(found).hasToString(expected);
    }

    @Test
    void ignoresTheTerminatorOfACSender() {
        assertThat(Inference.of(List.of("ON\0".getBytes(UTF_8))).type()).isEqualTo(ChannelType.SWITCH);
    }

    @Test
    void givesBytesToTheOnlyTypeThatTakesThem() {
        Inference inference = Inference.of(List.of(new byte[] {(byte) 0xff, (byte) 0xd8}));

        assertThat(inference.type()).isEqualTo(ChannelType.IMAGE);
        assertThat(inference.configuration("cam")).isEqualTo(Map.of("stateTopic", "cam"));
    }

    @Test
    void longTextStaysTextWhenItsSampleIsCut() {
        List<byte[]> samples = new ArrayList<>();
        Sighting.addSample(samples, ("x" + "я".repeat(1_000)).getBytes(UTF_8));

        assertThat(samples.get(0)).hasSize(257);
        assertThat(Inference.of(samples)).isEqualTo(Inference.TEXT);
    }
}

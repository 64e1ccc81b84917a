/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private final History history = new History();

    private List<Double> values() {
        return history.points().stream().map(History.Point::value).toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"21.5|21.5", "21,5|21.5", "' -3 '|-3", "21.5 °C|21.5", "40%|40", "1e3|1000", "'7\0'|7"})
    void readsNumbersAsDevicesWriteThem(String payload, double value) {
        history.add(payload.getBytes(UTF_8), "a", 0);

        assertThat(values()).containsExactly(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ON", "NaN", "12:30", "1.2.3", "120,100,50", "1,234", "2027-01-03", "1e999"})
    void plotsNothingElse(String payload) {
        history.add(payload.getBytes(UTF_8), "a", 0);

        assertThat(values()).isEmpty();
    }

    @Test
    void keepsEachSendersLastValueOfASecond() {
        history.add("1".getBytes(UTF_8), "a", 100);
        history.add("2".getBytes(UTF_8), "b", 200);
        history.add("3".getBytes(UTF_8), "a", 300);
        history.add("4".getBytes(UTF_8), "a", 1_000);
        assertThat(values()).containsExactly(2.0, 3.0, 4.0);

        IntStream.range(2, 200).forEach(second -> history.add("5".getBytes(UTF_8), "a", second * 1_000L));
        assertThat(values()).hasSize(History.CAPACITY).containsOnly(5.0);
    }
}

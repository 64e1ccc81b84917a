/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource({"21.50, 21.5", "'21,5', 21.5", "'0,125', 0.125", "1e3, 1000", "−4, -4", "+.5, 0.5", "-0.0, 0"})
    void readsWhatDevicesWrite(String text, String expected) {
        assertThat(Decimals.format(Decimals.parse(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "'1,234', ambiguous",
        "'1,234.5', not a number",
        "NaN, not a number",
        "'', not a number",
        "1e999999999, too large"
    })
    void namesWhatItCannotRead(String text, String cause) {
        assertThatThrownBy(() -> Decimals.parse(text))
                .isInstanceOf(NumberFormatException.class)
                .hasMessageContaining(cause);
    }
}

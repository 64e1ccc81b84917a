/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.transport.NetworkSettings;

class BusSettingsTest {
    @Test
    void noParameterIsNeeded() {
        assertThat(Settings.bus())
                .isEqualTo(new BusSettings(
                        new NetworkSettings(1883, List.of(), "", List.of(), true),
                        10,
                        false,
                        BusSettings.Acknowledge.SENDER,
                        new BusSettings.Keys("", "", false)));
    }

    @Test
    void readsValuesAsPeopleAndOpenHabGiveThem() throws SettingException {
        Parameters parameters = new Parameters(Map.of(
                "PORT", new BigDecimal("1884.0"),
                "destination", List.of("192.0.2.255, 192.0.2.7", " 192.0.2.255 "),
                "allowedSenders", "192.0.2.9/24;198.51.100.1",
                "longPackets", " Yes",
                "acknowledge", "Broadcast ",
                "key", " spaces count ",
                "sendrat", 5));

        BusSettings settings = BusSettings.of(parameters);

        assertThat(settings.network().port()).isEqualTo(1884);
        assertThat(settings.network().destinations()).hasToString("[/192.0.2.255, /192.0.2.7]");
        assertThat(settings.network().allowedSenders()).hasToString("[192.0.2.0/24, 198.51.100.1]");
        assertThat(settings.longPackets()).isTrue();
        assertThat(settings.acknowledge()).isEqualTo(BusSettings.Acknowledge.BROADCAST);
        assertThat(settings.keys().current()).isEqualTo(" spaces count ");
        assertThat(settings.toString()).doesNotContain("spaces");
        assertThat(parameters.unread()).containsExactly("sendrat");
    }

    @ParameterizedTest
    @CsvSource({
        "port=0, from 1 to 65535",
        "port=1.5, whole number",
        "port=mqtt, not a number",
        "sendRate=-1, from 0",
        "destination=192.0.2.0/24, broadcast address",
        "destination=0.0.0.0, broadcast address",
        "destination=host.example, IPv4",
        "destination=192.0.2.010, IPv4",
        "destination=ff02::1, IPv4",
        "allowedSenders=192.0.2.0/33, IPv4",
        "longPackets=maybe, neither true nor false",
        "acknowledge=all, 'sender, broadcast, off'",
        "previousKey=old, unless key is set",
        "requireTimestamp=true, unless key is set"
    })
    void namesTheWrongParameterAndTheCause(String assignment, String cause) {
        assertThatThrownBy(() -> BusSettings.of(Settings.parameters(assignment)))
                .isInstanceOf(SettingException.class)
                .hasMessageContainingAll(assignment.split("=")[0], cause);
    }

    @Test
    void aKeyTakes64BytesAtMostAndIsNotShown() {
        assertThat(Settings.bus("key=" + "é".repeat(32)).keys().current()).hasSize(32);
        assertThatThrownBy(() -> BusSettings.of(Settings.parameters("key=x" + "é".repeat(32))))
                .hasMessageContaining("64 bytes")
                .hasMessageNotContaining("é");
    }
}

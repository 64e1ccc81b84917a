/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.binding.mqttudp.internal.channel.Liveness.Status.*;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.testing.Settings;

class LivenessTest {
    private final ChannelNode node = new ChannelNode();

    private Liveness liveness(String... parameters) throws SettingException {
        Liveness liveness = new Liveness("thing", Settings.parameters(parameters), node.environment, () -> {});
        liveness.start();
        liveness.restart();
        return liveness;
    }

    @Test
    void withNoSettingTheDeviceCountsAsThere() throws SettingException {
        assertThat(liveness().status()).isEqualTo(ALIVE);
    }

    @Test
    void followsATransformedAvailabilityTopicAcrossARestart() throws SettingException {
        node.conversions.transformations.put("STATE", text -> text.replace("state:", ""));
        Liveness liveness = liveness(
                "availabilityTopic=lwt",
                "payloadAvailable=up",
                "payloadNotAvailable=down",
                "transformationPattern=STATE");
        node.hear("lwt", "state:up");

        liveness.restart();
        assertThat(liveness.status()).isEqualTo(UNKNOWN);
        node.hear("lwt", "state:up");
        assertThat(liveness.status()).isEqualTo(ALIVE);
        node.hear("lwt", "state:down");
        liveness.signOfLife();
        assertThat(liveness.status()).isEqualTo(UNAVAILABLE);
    }

    @Test
    void silenceEndsWithAnyValue() throws SettingException {
        Liveness liveness = liveness("timeout=60");
        assertThat(liveness.status()).isEqualTo(UNKNOWN);

        node.pass(61);
        assertThat(liveness.status()).isEqualTo(SILENT);
        liveness.signOfLife();
        node.pass(59);
        assertThat(liveness.status()).isEqualTo(ALIVE);
        node.pass(2);
        assertThat(liveness.status()).isEqualTo(SILENT);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** No echo and no swallowed command where a value comes back changed, from a device, or not at all. */
class DetourIT extends DistributionTest {
    private static final String PORCH = "Type switch : porch [ topic=\"porch/light\", postCommand=true ]\n";

    @Test
    void aDevicesConfirmationIsNotSentBack() {
        load(
                PORCH + "Type switch : lamp [ stateTopic=\"lamp/state\", commandTopic=\"lamp/set\" ]",
                "Switch Porch { channel=\"~lamp\", channel=\"~porch\" [ profile=\"follow\" ] }");

        peer.publish("porch/light", "ON");
        assertThat(sent()).containsExactly("lamp/set=ON");
        peer.publish("lamp/state", "ON");
        rest.update("Porch", "ON");
        assertThat(sent()).isEmpty();

        peer.publish("lamp/state", "OFF");
        peer.publish("lamp/state", "ON");
        assertThat(sent()).containsExactly("porch/light=OFF", "porch/light=ON");
    }

    @Test
    void aValueThatAProfileChangesIsNotSentBack() {
        load("""
                Type string : mode [ topic="hall/mode", postCommand=true ]
                Type number : target [ topic="hall/target", postCommand=true ]
                """, """
                String Mode { channel="~mode" [ profile="test:upper" ] }
                Number Target { channel="~target" [ profile="offset", offset="2" ] }
                """);

        peer.publish("hall/mode", "eco");
        peer.publish("hall/target", "20");
        awaitState("Mode", "ECO");
        awaitState("Target", "22");
        assertThat(sent()).isEmpty();

        peer.publish("hall/mode", "skip");
        settle();
        rest.command("Mode", "skip");
        rest.command("Target", "22");
        assertThat(sent()).containsExactly("hall/mode=skip", "hall/target=20");
    }

    @Test
    void aCommandThatAutoupdateSkippedSwallowsNoPress() {
        loadFiles(
                hall("", "availabilityTopic=\"up\"", PORCH),
                withBarrier("Switch Porch { channel=\"~porch\" [ profile=\"follow\" ] }"));
        eventually(() -> {
            peer.publish("up", "OFF");
            assertThat(rest.status(THING)).startsWith("OFFLINE");
        });

        peer.publish("porch/light", "ON");
        assertThat(sent()).isEmpty();
        peer.publish("up", "ON");
        awaitStatus(THING, "ONLINE");
        rest.command("Porch", "ON");

        assertThat(sent()).containsExactly("porch/light=ON");
    }

    @Test
    void aLinkWithoutAnItemSwallowsNoPress() {
        load(PORCH, "Switch Porch { channel=\"~porch\" }");
        String link = "/links/Gone/" + THING + ":porch";
        rest.send("PUT", "/items/Gone", "{\"type\":\"Switch\",\"name\":\"Gone\"}");
        rest.send("PUT", link, "{\"itemName\":\"Gone\",\"channelUID\":\"" + THING + ":porch\"}");
        try {
            rest.send("DELETE", "/items/Gone", "");

            peer.publish("porch/light", "ON");
            assertThat(sent()).isEmpty();
            rest.command("Porch", "ON");

            assertThat(sent()).containsExactly("porch/light=ON");
        } finally {
            rest.send("POST", "/links/purge", "");
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

class MainUiIT extends DistributionTest {
    @Test
    void aBridgeAThingAndAChannelAreCreatedInTheUiAndSurviveARestart() throws IOException {
        try (MainUi ui = new MainUi()) {
            try {
                createBridge(ui);
                createThing(ui);
                createChannel(ui);
            } finally {
                shoot(ui, "last");
            }
        }
        write("conf/items/test.items", "Number:Temperature Target { channel=\"" + THING + ":target\" }");

        restart();

        awaitStatus(THING, "ONLINE");
        assertThat(rest.status(THING)).isEqualTo("ONLINE");
        peer.publish("hall/target", "21,5");
        awaitState("Target", "21.5 °C");
        rest.command("Target", "68 °F");
        assertThat(peer.next(packet -> packet.type() == PacketType.PUBLISH).payload())
                .asString()
                .isEqualTo("20");
    }

    private void createBridge(MainUi ui) {
        ui.open("/settings/things/add/mqttudp/mqttudp:bus");
        ui.fill("Thing ID", "home");
        assertThat(ui.parameters()).as("what a newcomer is asked").isEmpty();
        ui.click(".config-sheet label.checkbox", "");
        ui.fill("Port", String.valueOf(port));
        ui.fill("Network Interface", "lo");
        shoot(ui, "bus");
        ui.click(".button", "Create Thing");
        awaitStatus(BRIDGE, "ONLINE");
    }

    private void createThing(MainUi ui) {
        ui.open("/settings/things/add/mqttudp/mqttudp:topic");
        ui.fill("Thing ID", "hall");
        ui.fill("Label", "Hall");
        ui.click(".smart-select", "Bridge");
        ui.clickAnywhere(".modal-in label.item-radio", BRIDGE);
        ui.find("li", THING);
        ui.click(".button", "Create Thing");
        awaitStatus(THING, "ONLINE");
    }

    private void createChannel(MainUi ui) {
        ui.open("/settings/things/" + THING);
        ui.find(".config-sheet", "Timeout");
        ui.click(".tab-link", "Channels");
        ui.click(".list-button", "Add Channel");
        ui.fill("Channel ID", "target");
        ui.fill("Label", "Target temperature");
        ui.click("label.item-radio", "A number, with or without a unit");
        ui.fill("Topic", "hall/target");
        ui.fill("Unit", "°C");
        assertThat(ui.parameters()).as("what a newcomer is asked").containsExactly("Topic", "Unit");
        shoot(ui, "channel");
        ui.click(".config-sheet label.checkbox", "");
        ui.find(".parameter-group-title", "Transforming");
        ui.browser.resize(1280, 3400);
        shoot(ui, "channel-advanced");
        ui.browser.resize(1280, 800);
        ui.click(".button", "Create");
        ui.find(".channel-item", "Target temperature");
        ui.clickAnywhere(".page-current .navbar .right a, .navbar-current .right a", "Save");
        eventually(() -> assertThat(rest.get("/things/" + THING).toString()).contains("Number:Temperature"));
    }

    private void shoot(MainUi ui, String name) {
        ui.browser.screenshot("main-ui-" + openHab.majorVersion() + "-" + name);
    }
}

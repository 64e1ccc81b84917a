/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Patience;
import org.openhab.binding.mqttudp.internal.gateway.testing.Scene;
import org.openhab.binding.mqttudp.internal.gateway.testing.WallSwitch;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

@ParameterizedClass
@EnumSource(
        value = Scene.Kind.class,
        names = {"HIVEMQ_3", "MOSQUITTO_5"})
class TwoGatewaysTest extends SceneTest {
    @Test
    void oneWorksAndTheOtherCarriesOnWhenItDies() throws RefusedException {
        phone.retain("home/mode", "eco");
        String[] settings = scene.settings("retain=home/state/#");
        Host first = scene.newHost().start(settings).awaitActive();
        Host second = scene.newHost().start(settings).awaitStandby();
        second.awaitChannel("ANSWER home/mode=eco");
        String json = "x".repeat(200);

        wall.publish("home/state/kept", "1");
        phone.publish("home/fan", "OFF");
        phone.publish("home/json", json);
        wall.awaitHeard("home/fan=OFF");
        second.bus.publish(Publication.of("home/lamp", "ON"));
        wall.awaitHeard("home/lamp=ON");
        wall.send(Packet.subscribe("home/mode"));
        wall.awaitHeard("answer home/mode=eco");
        scene.settle();
        assertThat(wall.heard()).containsExactly("home/fan=OFF", "home/lamp=ON", "answer home/mode=eco");
        assertThat(phone.heard).hasSize(5).doesNotHaveDuplicates();
        second.awaitChannel("LIVE home/json=" + json);
        assertThat(second.channels).containsOnlyOnce("LIVE home/fan=OFF", "LIVE home/json=" + json);

        first.bus.stop(); // It cannot resign.
        phone.heard.clear();
        wall.publish("home/state/out", "2");
        wall.publish("home/bell", "PRESS");
        phone.publish("home/state/in", "3");
        phone.publish("home/button", "PRESS");
        second.awaitActive();
        wall.awaitHeard("answer home/state/in=3");
        scene.settle();

        assertThat(phone.heard).containsExactlyInAnyOrder("home/state/in=3", "home/button=PRESS", "home/state/out=2");
        assertThat(wall.heard()).hasSize(4);
    }

    @Test
    void gatewaysThatNameTheBrokerDifferentlyDoNotCirculateOnMqtt5() {
        scene.startGateway("mqttVersion=5", "routes=" + scene.route("home/# out 0"));
        Host inward = scene.startGateway(
                "mqttVersion=5", "routes=" + scene.route("home/# in 0"), "brokers=127.0.0.1:" + scene.brokerPort);

        wall.publish("home/fan", "ON");
        scene.settle();

        assertThat(phone.heard).containsExactly("home/fan=ON");
        assertThat(wall.heard()).isEmpty();
        assertThat(inward.log.warnings).singleElement().asString().contains("the same brokers and routes");
    }

    @Test
    void twoBusesJoinedThroughOneBrokerConverge() {
        Host here = scene.startGateway();
        int farPort = Loopback.freePort();
        Host there = scene.own(new Host(farPort, "sendRate=0"))
                .start(scene.settings())
                .awaitActive();
        WallSwitch farWall = scene.own(new WallSwitch(farPort));

        wall.publish("home/bell", "PRESS");
        farWall.awaitHeard("home/bell=PRESS");
        scene.network.stall();
        wall.publish("home/fan", "ON");
        farWall.publish("home/fan", "OFF");
        here.awaitChannel("LIVE home/fan=ON");
        there.awaitChannel("LIVE home/fan=OFF");
        scene.network.restore();
        Patience.until(() -> phone.heard.size() == 3);
        scene.settle();

        String winner = phone.heard.get(2);
        assertThat(phone.heard).containsExactlyInAnyOrder("home/bell=PRESS", "home/fan=ON", "home/fan=OFF");
        for (Host host : List.of(here, there)) {
            Patience.eventually(() -> assertThat(host.channels)
                    .containsOnlyOnce("LIVE home/fan=ON", "LIVE home/fan=OFF")
                    .filteredOn(text -> text.contains("fan"))
                    .last()
                    .asString()
                    .endsWith(winner));
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.gateway.testing.Patience;
import org.openhab.binding.mqttudp.internal.gateway.testing.Phone;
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
    void gatewaysThatNameTheBrokerDifferentlyPairUp() {
        Host first = scene.startGateway();
        Host second = scene.newHost()
                .start(scene.settings("brokers=localhost:" + scene.brokerPort))
                .awaitStandby();

        wall.publish("home/fan", "ON");
        phone.awaitHeard("home/fan=ON");
        phone.publish("home/lamp", "OFF");
        scene.settle();

        assertThat(phone.heard).containsExactly("home/fan=ON", "home/lamp=OFF");
        assertThat(wall.heard()).containsExactly("home/lamp=OFF");
        first.stop();
        second.awaitActive();
    }

    @Test
    void gatewaysThatEachHaveTheirOwnLocalhostBothWork(@TempDir Path directory) {
        scene.startGateway();
        int otherPort = scene.own(new Mosquitto(directory)).port;
        Phone otherPhone = scene.own(new Phone(otherPort, scene.prefix));
        scene.startGateway("brokers=127.0.0.1:" + otherPort);

        phone.publish("home/lamp", "OFF");
        otherPhone.awaitHeard("home/lamp=OFF");
        scene.settle();

        assertThat(phone.heard).containsExactly("home/lamp=OFF");
        assertThat(otherPhone.heard).containsOnlyOnce("home/lamp=OFF");
        GatewaySettings local = Host.settings("brokers=localhost", "routes=#");
        assertThat(Job.of(local, "here")).isNotEqualTo(Job.of(local, "there"));
    }

    @Test
    void aBrokerThatHangsUpOverTheGreetingIsUsedWithoutIt() {
        scene.startGateway("routes=" + scene.route("other/# out 0"), "brokers=127.0.0.1:" + scene.brokerPort);
        scene.network.forbiddenTopic = "mqttudp/gateway";

        scene.startGateway();

        scene.settle();
    }

    @Test
    void aStandbyWithoutItsBrokerDoesNotPutAnOldValueOverARelayedOne() {
        Host first = scene.startGateway("retain=home/light", "brokers=127.0.0.1:" + scene.brokerPort);
        Host second = scene.newHost().start(scene.settings("retain=home/light")).awaitStandby();
        scene.network.cut();
        second.awaitDown();
        wall.publish("home/light", "ON");
        phone.awaitHeard("home/light=ON");
        phone.retain("home/light", "OFF");
        second.awaitChannel("LIVE home/light=OFF");

        first.stop();
        scene.network.restore();
        second.awaitActive();
        scene.settle();

        assertThat(phone.heard).containsExactly("home/light=ON", "home/light=OFF");
    }

    @Test
    void gatewaysWithOverlappingRoutesDoNotCirculate() {
        Host outward = scene.startGateway("routes=" + scene.route("home/# out 0"));
        Host inward =
                scene.startGateway("routes=" + scene.route("home/# in 0"), "brokers=127.0.0.1:" + scene.brokerPort);

        wall.publish("home/fan", "ON");
        phone.awaitHeard("home/fan=ON");
        phone.publish("home/lamp", "OFF");
        scene.settle();

        assertThat(phone.heard).containsExactly("home/fan=ON", "home/lamp=OFF");
        assertThat(wall.heard()).containsOnlyOnce("home/lamp=OFF");
        assertThat(outward.log.warnings).singleElement().asString().contains("the same routes");
        if (kind == Scene.Kind.MOSQUITTO_5) {
            assertThat(wall.heard()).hasSize(1);
            assertThat(inward.log.warnings).hasSize(1);
        }
    }

    @Test
    void aQueueLeftAtAHandOverReachesTheBusAndDoesNotGoBack() throws RefusedException {
        Host first = scene.own(new Host(scene.busPort)).start(scene.settings()).awaitActive();
        Host second = scene.newHost().start(scene.settings()).awaitStandby();
        for (int i = 0; i < 20; i++) {
            phone.publish("home/button/" + i, "PRESS");
        }
        first.awaitChannel("LIVE home/button/19=PRESS");
        second.awaitChannel("LIVE home/button/0=PRESS");

        first.stop();
        second.awaitActive();
        wall.awaitHeard("home/button/19=PRESS");
        first.bus.publish(Publication.of("home/button/19", "PRESS"));
        Patience.until(() -> phone.heard.size() > 20);
        scene.settle();

        assertThat(phone.heard).hasSize(21).endsWith("home/button/19=PRESS", "home/button/19=PRESS");
        assertThat(wall.heard()).hasSize(21);
        assertThat(second.log.warnings).isEmpty();
    }

    @Test
    void whatIsTooLongForTheBusReachesTheBrokerAndEachHostOnce() throws RefusedException {
        Host first = scene.startGateway();
        Host second = scene.newHost().start(scene.settings()).awaitStandby();
        String json = "x".repeat(200);

        first.bus.publish(Publication.of("home/first", json));
        second.bus.publish(Publication.of("home/second", json));
        wall.publish("home/wall", json);
        first.awaitChannel("LIVE home/second=" + json);
        second.awaitChannel("LIVE home/first=" + json);
        scene.settle();

        assertThat(phone.heard)
                .containsExactlyInAnyOrder("home/first=" + json, "home/second=" + json, "home/wall=" + json);
        assertThat(wall.heard()).isEmpty();
        for (Host host : List.of(first, second)) {
            assertThat(host.channels).filteredOn(text -> text.endsWith(json)).hasSize(3);
        }
        assertThatThrownBy(() -> first.bus.publish(Publication.of("unrouted", json)))
                .isInstanceOf(RefusedException.class);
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

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Scene;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

@ParameterizedClass
@EnumSource(Scene.Kind.class)
class CrossingTest extends SceneTest {
    @Test
    void eachMessageCrossesOnceHoweverFastOrEqual() throws RefusedException {
        Host host = scene.startGateway();

        wall.publish("home/fan", "ON");
        phone.awaitHeard("home/fan=ON");
        phone.publish("home/fan", "OFF");
        wall.awaitHeard("home/fan=OFF");
        wall.publish("home/bell", "PRESS");
        wall.publish("home/bell", "PRESS");
        phone.awaitHeard("home/bell=PRESS");
        phone.publish("home/bell", "PRESS");
        phone.publish("home/bell", "PRESS");
        scene.settle();
        host.bus.publish(Publication.of("home/lamp", "42"));
        wall.publish("garden/pump", "ON");
        phone.publish("garden/light", "ON");
        scene.settle();

        assertThat(wall.heard()).containsExactly("home/fan=OFF", "home/bell=PRESS", "home/bell=PRESS", "home/lamp=42");
        assertThat(phone.heard)
                .filteredOn(text -> !text.contains("bell"))
                .containsExactlyInAnyOrder("home/fan=ON", "home/fan=OFF", "home/lamp=42", "garden/light=ON");
        assertThat(phone.heard).filteredOn("home/bell=PRESS"::equals).hasSize(4);
        assertThat(host.channels)
                .filteredOn(text -> text.contains("fan"))
                .containsExactly("LIVE home/fan=ON", "LIVE home/fan=OFF");
        assertThat(host.bus.ledger().drops()).isEmpty();
    }

    @Test
    void valuesThatPassEachOtherBothCrossAndTheBrokersOrderDecides() {
        Host host = scene.startGateway();

        scene.network.stall();
        wall.publish("home/fan", "ON");
        host.awaitChannel("LIVE home/fan=ON");
        phone.publish("home/fan", "OFF");
        wall.awaitHeard("home/fan=OFF");
        scene.network.restore();
        scene.settle();

        assertThat(phone.heard).containsExactly("home/fan=OFF", "home/fan=ON");
        assertThat(wall.heard()).containsExactly("home/fan=OFF", "answer home/fan=ON");
        assertThat(host.channels)
                .filteredOn(text -> text.contains("fan"))
                .containsExactly("LIVE home/fan=ON", "LIVE home/fan=OFF", "ANSWER home/fan=ON");
    }

    @Test
    void overlappingRoutesGiveOneCopyAtTheFirstRoutesQos() {
        scene.startGateway("routes="
                + String.join(
                        "\n",
                        scene.route("home/+/temp both 2"),
                        scene.route("home/hall/# both 1"),
                        scene.route("home/mark both 0")));

        wall.publish("home/hall/temp", "20");
        wall.publish("home/hall/light", "ON");
        phone.awaitHeard("home/hall/temp=20");
        phone.awaitHeard("home/hall/light=ON");
        assertThat(phone.newest.get("home/hall/temp").getQos()).isEqualTo(2);
        assertThat(phone.newest.get("home/hall/light").getQos()).isEqualTo(1);
        phone.publish("home/den/light", "on no route".getBytes(UTF_8), 2, false);
        phone.publish("home/hall/temp", "21".getBytes(UTF_8), 2, false);
        wall.awaitHeard("home/hall/temp=21");
        scene.settle();

        assertThat(wall.heard()).containsExactly("home/hall/temp=21");
    }

    @Test
    void aRetainedPressIsOnlyAStateAlsoAfterReconnecting() throws RefusedException {
        phone.retain("home/remote/bed", "ON");
        Host host = scene.startGateway();
        host.awaitChannel("ANSWER home/remote/bed=ON");

        scene.network.cut();
        host.awaitDown();
        host.channels.clear();
        scene.network.restore();
        host.awaitActive().awaitChannel("ANSWER home/remote/bed=ON");
        scene.settle();
        assertThat(wall.heard()).isEmpty();
        assertThat(host.channels).doesNotContain("LIVE home/remote/bed=ON");

        wall.send(Packet.subscribe("home/remote/#"));
        wall.awaitHeard("answer home/remote/bed=ON");
        phone.publish("home/remote/bed", "OFF");
        wall.awaitHeard("home/remote/bed=OFF");
        wall.send(Packet.subscribe("home/remote/bed"));
        wall.awaitHeard("answer home/remote/bed=OFF");

        host.bus.request(new TopicFilter("home/remote/bed"));
        host.awaitChannel("ANSWER home/remote/bed=OFF");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Scene;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

@ParameterizedClass
@EnumSource(
        value = Scene.Kind.class,
        names = {"HIVEMQ_3", "MOSQUITTO_5"})
class GuardTest extends SceneTest {
    @Test
    void whatWouldHarmTheOtherSideIsHeldBackAndExplained() {
        Host host = scene.startGateway();
        String json = "x".repeat(200);

        phone.publish("home/json", json);
        phone.publish("home/photo", new byte[] {(byte) 0xff}, 0, false);
        wall.publish("home/bell\u0007", "1");
        wall.publish("home" + "/".repeat(300), "1");
        wall.send(Packet.publish("home/answer", "1".getBytes(UTF_8), 0, true));
        scene.settle();

        assertThat(wall.heard()).isEmpty();
        assertThat(phone.newest).containsOnlyKeys("home/json", "home/photo", "home/mark");
        assertThat(host.channels).contains("LIVE home/json=" + json, "LIVE home/photo=\uFFFD");
        assertThat(host.bus.ledger().drops()).isEqualTo(Map.of(DropReason.TOO_LONG, 1L, DropReason.UNSAFE, 3L));
        assertThat(String.join("\n", host.log.warnings)).contains("longPackets", "not UTF-8", "control character");
        assertThat(host.states).hasSize(1);
    }

    @Test
    void aCommandOvertakesAFloodFromTheBroker() throws RefusedException {
        Host host = scene.own(new Host(scene.busPort)).start(scene.settings()).awaitActive();
        for (int i = 0; i < 500; i++) {
            phone.publish("home/flood/" + i, "1");
        }
        host.awaitChannel("LIVE home/flood/499=1");

        host.bus.publish(Publication.of("home/lamp", "ON"));

        wall.awaitHeard("home/lamp=ON");
        assertThat(wall.heard()).doesNotContain("home/flood/499=1");
    }

    @Test
    void repeatsAreSkippedInBothDirectionsWhenAskedFor() {
        Host host = scene.startGateway("suppressRepeats=3600");

        Stream.of("20", "20", "21").forEach(value -> wall.publish("home/temp", value));
        phone.awaitHeard("home/temp=21");
        Stream.of("21", "20", "20").forEach(value -> phone.publish("home/temp", value));
        scene.settle();

        assertThat(wall.heard()).containsExactly("home/temp=20");
        assertThat(phone.heard).hasSize(2 + 3);
        assertThat(host.dropped(DropReason.FILTERED)).isEqualTo(3);
    }

    @Test
    void onlyWhatGoesOutIsAcknowledged() {
        scene.newHost()
                .withoutChannels()
                .start(scene.settings("routes=" + scene.route("in/# in 0") + "\n" + scene.route("out/# out 0")))
                .awaitActive();

        wall.send(Packet.publish("in/a", new byte[0], 1, false).stamped(1, Packet.ABSENT));
        wall.send(Packet.publish("out/a", new byte[0], 1, false).stamped(2, Packet.ABSENT));

        assertThat(wall.next(PacketType.PUBACK).replyTo()).isEqualTo(2);
    }
}

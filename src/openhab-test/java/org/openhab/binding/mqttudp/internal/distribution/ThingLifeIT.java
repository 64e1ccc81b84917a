/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

/** Statuses, start-up, reconfiguration and removal. */
class ThingLifeIT extends DistributionTest {
    private static final String LIGHT = "Type switch : light [ topic=\"hall/light\" ]";
    private static final String LIGHT_ITEM = "Switch Light { channel=\"~light\" }";

    @Test
    void aWrongChannelIsNamedAndTheOthersWork() {
        load(LIGHT + """

                Type switch : all [ topic="hall/#" ]
                Type number : level [ topic="hall/level", qos="high" ]
                Type switch : typo [ stateTopic="a", comandTopic="<b>" ]
                Switch : plain [ topic=" hall/plain ", postCommand="TRUE" ]
                """, LIGHT_ITEM + "\nSwitch Plain { channel=\"~plain\" }");

        assertThat(rest.status(THING))
                .contains(
                        "Channel all: topic 'hall/#' holds a wildcard",
                        "Channel level: qos 'high'",
                        "Channel typo: unknown parameter 'comandTopic'")
                .doesNotContain("plain");
        peer.publish("hall/light", "ON");
        peer.publish("hall/plain", "ON");
        awaitState("Light", "ON");
        awaitState("Plain", "ON");
    }

    @Test
    void aBridgeWithNoParameterUsesThePrimaryNetworkOrSaysWhyNot() {
        loadFiles(
                "Bridge " + BRIDGE + " {\nThing topic hall { Channels: " + LIGHT + " }\n}",
                LIGHT_ITEM.replace("~", THING + ":"));
        awaitStatus(BRIDGE, "OFFLINE COMMUNICATION_ERROR This host has no broadcast address");
        awaitStatus(THING, "OFFLINE BRIDGE_OFFLINE");

        try (UdpPeer onDefaultPort = new UdpPeer(1883)) {
            setBroadcastAddress(Loopback.BROADCAST);
            awaitStatus(THING, "ONLINE");
            rest.command("Light", "ON");

            assertThat(onDefaultPort.nextPublish()).isEqualTo("hall/light=ON");
            assertThat(rest.get("/things/" + BRIDGE)
                            .getAsJsonObject()
                            .get("properties")
                            .toString())
                    .contains("\"sendingTo\":\"127.255.255.255:1883\"", "receiveBuffer");
        } finally {
            setBroadcastAddress("");
        }
    }

    @Test
    void anOccupiedPortIsNamedAndTheBridgeRecovers() throws IOException {
        int taken;
        try (DatagramSocket exclusive = new DatagramSocket(0)) {
            taken = exclusive.getLocalPort();
            loadFiles(hall("", "", LIGHT).replace("port=" + port, "port=" + taken), withBarrier(LIGHT_ITEM));
            awaitStatus(BRIDGE, "OFFLINE COMMUNICATION_ERROR");
            assertThat(rest.status(BRIDGE)).contains(String.valueOf(taken));
        }
        awaitStatus(THING, "ONLINE");
    }

    @Test
    void availabilityAndTimeoutStandInForALastWill() {
        String availability =
                "availabilityTopic=\"lwt\", payloadAvailable=\"up\", payloadNotAvailable=\"down\", transformationPattern=\"JSONPATH($.state)\"";
        loadFiles(hall("", availability, LIGHT), withBarrier(LIGHT_ITEM));
        awaitStatus(THING, "UNKNOWN The device has not been heard yet");
        peer.publish("lwt", "{\"state\":\"up\"}");
        awaitStatus(THING, "ONLINE");

        write("conf/things/test.things", hall("acknowledge=\"Off\"", availability, LIGHT));
        awaitStatus(THING, "UNKNOWN The device has not been heard yet");
        peer.publish("lwt", "{\"state\":\"up\"}");
        awaitStatus(THING, "ONLINE");
        peer.publish("lwt", "{\"state\":\"down\"}");
        awaitStatus(THING, "OFFLINE COMMUNICATION_ERROR The device says");

        write("conf/things/test.things", hall("acknowledge=\"Off\"", "timeout=3", LIGHT));
        awaitStatus(THING, "OFFLINE COMMUNICATION_ERROR The device has been silent");
        peer.publish("hall/light", "ON");
        awaitStatus(THING, "ONLINE");
    }

    @Test
    void aLateJoinerAsksAndOverwritesNothing() {
        load(
                LIGHT + "\nType switch : fan [ topic=\"hall/fan\", retained=true ]",
                LIGHT_ITEM + "\nSwitch Fan { channel=\"~fan\" }");
        peer.next(packet -> packet.type() == PacketType.SUBSCRIBE && "hall/light".equals(packet.topic()));
        rest.update("Light", "ON");
        rest.command("Light", "REFRESH");
        rest.command("Fan", "ON");
        assertThat(sent()).containsExactly("hall/fan=ON");
        assertThat(rest.state("Light")).isEqualTo("ON");

        // Adding a channel restarts no other, so the fan's value is still there to answer with.
        write(
                "conf/things/test.things",
                hall(
                        "",
                        "",
                        LIGHT
                                + "\nType switch : fan [ topic=\"hall/fan\", retained=true ]\nType switch : late [ topic=\"late\" ]"));
        peer.next(packet -> packet.type() == PacketType.SUBSCRIBE && "late".equals(packet.topic()));
        peer.send(Packet.subscribe("hall/#"));
        Packet answer = peer.next(PacketType.PUBLISH);
        assertThat(List.of(answer.topic(), answer.retain())).isEqualTo(List.of("hall/fan", true));
        assertThat(rest.state("Light")).isEqualTo("ON");

        peer.send(Packet.publish("hall/light", "OFF".getBytes(UTF_8), 0, true));
        awaitState("Light", "OFF");
    }

    @Test
    void reconfiguringAndReinstallingLeakNothing() {
        rest.send("POST", "/things", """
                {"UID":"%s","thingTypeUID":"mqttudp:bus","label":"Bus",
                 "configuration":{"port":%d,"destination":["%s"],"sendRate":0}}""".formatted(BRIDGE, port, Loopback.BROADCAST));
        write("conf/items/test.items", withBarrier(LIGHT_ITEM));
        write(
                "conf/things/test.things",
                "Thing %s (%s) { Channels: Type string : barrier [ topic=\"barrier\" ] %s }"
                        .formatted(THING, BRIDGE, LIGHT));
        awaitStatus(THING, "ONLINE");
        long sockets = udpSockets();

        for (int i = 1; i <= 200; i++) {
            rest.send("PUT", "/things/" + BRIDGE + "/config", "{\"updateRate\":" + (1000 + i) + "}");
        }
        awaitStatus(BRIDGE, "ONLINE");
        peer.publish("hall/light", "ON");
        settle();
        assertThat(events.of("Light")).containsExactly("state ON");
        eventually(() -> assertThat(udpSockets()).isLessThanOrEqualTo(sockets));
        eventually(() -> assertThat(threads()).as("two readers and the timer").isEqualTo(3));

        openHab.delete(SharedOpenHab.INSTALLED_ADDON);
        try {
            awaitStatus(BRIDGE, "UNINITIALIZED");
            eventually(() -> assertThat(threads()).isZero());
            assertThat(udpSockets()).isLessThanOrEqualTo(sockets - 2);
        } finally {
            openHab.copy(SharedOpenHab.ADDON, SharedOpenHab.INSTALLED_ADDON);
        }
        awaitStatus(THING, "ONLINE");
        peer.publish("hall/light", "OFF");
        awaitState("Light", "OFF");
    }

    private long threads() {
        return openHab.diagnose("Thread.print")
                .lines()
                .filter(line -> line.startsWith("\"OH-binding-mqttudp"))
                .count();
    }

    /** Those of the whole namespace, where others may close one meanwhile. */
    private static long udpSockets() {
        return Stream.of("udp", "udp6")
                .map(table -> Path.of("/proc/self/net", table))
                .filter(Files::exists)
                .mapToLong(table ->
                        OpenHab.unchecked(() -> Files.readAllLines(table)).size())
                .sum();
    }
}

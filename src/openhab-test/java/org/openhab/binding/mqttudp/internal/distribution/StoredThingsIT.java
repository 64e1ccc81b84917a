/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** What openHAB stored with each release must open whole in this one. */
class StoredThingsIT extends DistributionTest {
    private static final int STORED_PORT = 18_831;

    static Stream<Path> releases() throws IOException {
        return Files.list(Path.of("src/openhab-test/stored"));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void opensWholeAndWorks(Path release) throws IOException {
        try (Stream<Path> files = Files.list(release)) {
            restart(() -> files.forEach(file -> openHab.copy(file, "userdata/jsondb/" + file.getFileName())));
        }
        awaitStatus(THING, "ONLINE");
        awaitStatus("mqttudp:topic:home:cellar", "UNKNOWN The device has not been heard yet");
        awaitStatus("mqttudp:node:home:sensor", "UNKNOWN The device has not been heard yet");
        awaitStatus("mqttudp:gateway:home:broker", "OFFLINE COMMUNICATION_ERROR");
        assertThat(List.of(rest.status(BRIDGE), rest.status(THING))).containsOnly("ONLINE");

        JsonObject stored = JsonParser.parseString(
                        Files.readString(release.resolve("org.openhab.core.thing.Thing.json")))
                .getAsJsonObject();
        for (String uid : stored.keySet()) {
            assertThat(settings(rest.get("/things/" + uid)))
                    .containsAllEntriesOf(settings(stored.getAsJsonObject(uid).get("value")));
        }

        try (UdpPeer device = new UdpPeer(STORED_PORT)) {
            device.publish("hall/light", "1");
            device.publish("outside/1", "3,5");
            device.publish("cellar/humidity", "60 %");
            awaitState("Light", "ON");
            awaitState("Outside", "3.5 °C");
            awaitState("Humidity", "60");
            rest.command("Light", "OFF");
            assertThat(device.nextPublish()).isEqualTo("hall/light=0");
        }
    }

    /** Each parameter of the Thing and of its channels, and each channel's type. */
    private static Map<String, JsonElement> settings(JsonElement thing) {
        Map<String, JsonElement> settings = new HashMap<>(
                thing.getAsJsonObject().getAsJsonObject("configuration").asMap());
        for (JsonElement each : thing.getAsJsonObject().getAsJsonArray("channels")) {
            JsonObject channel = each.getAsJsonObject();
            String uid = channel.get("uid").getAsString();
            settings.put(uid, channel.get("channelTypeUID"));
            channel.getAsJsonObject("configuration")
                    .asMap()
                    .forEach((name, value) -> settings.put(uid + " " + name, value));
        }
        return settings;
    }
}

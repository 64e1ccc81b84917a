/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.node.CommonUnits;
import org.openhab.binding.mqttudp.internal.node.Names;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

class DiscoveryIT extends DiscoveryTestBase {
    @Test
    void aSensorGoesFromTheInboxToAnItemWithoutSpeakingAgain() {
        addBridge(Map.of());
        peer.publish("hall/temp", "21.5 °C");
        peer.publish("hall/light", "on");
        peer.publish("hall/дверь", "OPEN");
        peer.publish("PLC_Pump", "1");
        eventually(() -> assertThat(inbox()).containsOnlyKeys("hall", "Topics from 127.0.0.1"));
        assertThat(openHab.console("openhab:mqttudp status")).contains("sent: 0");

        assertThat(approve("hall")).isEqualTo(THING);
        awaitChannels(THING, "hall-temp Number:Temperature", "hall-light Switch", Names.id("hall/дверь") + " Contact");
        awaitChannels(approve("Topics from 127.0.0.1"), "PLC_Pump Number");
        link("Number:Temperature", "Temp", THING + ":hall-temp");
        link("Switch", "Light", THING + ":hall-light");
        awaitState("Temp", "21.5 °C");
        awaitState("Light", "ON");

        rest.command("Light", "OFF");
        assertThat(peer.nextPublish()).isEqualTo("hall/light=off");
        assertThat(inbox()).isEmpty();
    }

    @Test
    void aNewThingInheritsNothingFromARemovedOneWithItsUid() {
        for (String name : List.of("old", "new")) {
            addBridge(Map.of());
            peer.publish("hall/" + name, "1");
            awaitChannels(approve("hall"), "hall-" + name + " Number");
            List.of(THING, BRIDGE).forEach(uid -> rest.send("DELETE", "/things/" + uid + "?force=true", ""));
        }
    }

    @Test
    void inferredChannelsAndEditsSurviveARestart() throws IOException {
        String den = "mqttudp:topic:home:den";
        addBridge(Map.of());
        write("conf/things/den.things", "Thing " + den + " (" + BRIDGE + ") [ autoChannels=\"den/#\" ]");
        write("conf/items/den.items", "Number Den { channel=\"" + den + ":den-temp\" }");
        awaitStatus(den, "ONLINE");
        List.of("den/temp", "hall/linked", "hall/edited", "hall/deleted", "hall/free")
                .forEach(topic -> peer.publish(topic, "5"));
        awaitState("Den", "5");
        approve("hall");
        awaitChannels(THING, "hall-linked Number", "hall-edited Number", "hall-deleted Number", "hall-free Number");
        link("Number", "Linked", THING + ":hall-linked");
        JsonObject edited = thing(THING);
        List<JsonElement> channels = edited.getAsJsonArray("channels").asList();
        channels.removeIf(channel -> text(channel, "id").equals("hall-deleted"));
        channels.stream()
                .filter(channel -> text(channel, "id").equals("hall-edited"))
                .forEach(channel -> channel.getAsJsonObject().addProperty("label", "Mine"));
        rest.send("PUT", "/things/" + THING, edited.toString());

        restart();
        awaitStatus(THING, "ONLINE");
        awaitStatus(den, "ONLINE");
        assertThat(channels(den)).containsExactly("den-temp Number");

        List.of("den/temp", "hall/linked", "hall/edited", "hall/deleted", "hall/free")
                .forEach(topic -> peer.publish(topic, "fault"));
        awaitChannels(THING, "hall-linked Number", "hall-edited Number", "hall-free String");
        assertThat(thing(THING).toString()).contains("\"Mine\"");

        write("conf/things/den.things", "Thing " + den + " \"Renamed\" (" + BRIDGE + ") [ autoChannels=\"den/#\" ]");
        eventually(() -> assertThat(text(thing(den), "label")).isEqualTo("Renamed"));
        awaitChannels(den, "den-temp Number");
        peer.publish("den/temp", "6");
        awaitState("Den", "6");
    }

    @Test
    void withoutBackgroundDiscoveryOnlyAScanFillsTheInbox() {
        rest.send("PUT", "/services/discovery.mqttudp/config", "{\"background\":\"false\"}");
        try {
            addBridge(Map.of());
            peer.publish("hall/temp", "1");
            patiently().during(Duration.ofSeconds(4)).until(() -> inbox().isEmpty());
            rest.send("POST", "/discovery/bindings/mqttudp/scan", "");
            eventually(() -> assertThat(inbox()).containsOnlyKeys("hall"));
        } finally {
            rest.send("PUT", "/services/discovery.mqttudp/config", "{\"background\":\"true\"}");
        }
    }

    @Test
    void aStormLeavesABoundedInboxWithRoomForRealDevices() {
        addBridge(Map.of());
        peer.publish("before/temp", "1");
        eventually(() -> assertThat(inbox()).containsKey("before"));
        Random random = new Random(1);
        for (int wave = 0; wave < 20; wave++) {
            for (int i = 0; i < 500; i++) {
                String word = Long.toHexString(random.nextLong());
                peer.publish(i % 2 == 0 ? word + "/x" : "$SYS/conf/" + word + "/info/soft", word);
            }
            assertThat(inbox()).hasSizeLessThanOrEqualTo(200);
        }
        eventually(() -> assertThat(inbox()).hasSize(200));

        eventually(() -> {
            peer.publish("after/temp", "1");
            assertThat(inbox()).containsKeys("before", "after");
        });
        assertThat(inbox()).hasSizeLessThanOrEqualTo(200);
    }

    @Test
    void withAKeyUnsignedTrafficDiscoversNothing() throws RefusedException {
        addBridge(Map.of());
        peer.publish("earlier/temp", "1");
        eventually(() -> assertThat(inbox()).containsKey("earlier"));
        rest.send("PUT", "/things/" + BRIDGE + "/config", "{\"key\":\"secret\"}");
        eventually(() -> assertThat(inbox()).isEmpty());
        awaitStatus(BRIDGE, "ONLINE");
        peer.publish("plain/temp", "1");
        Bus signing = Loopback.startBus(port, new RecordingLog(), "key=secret");
        try {
            signing.publish(Publication.of("signed/temp", "1"));
            eventually(() -> assertThat(inbox()).containsKey("signed"));
        } finally {
            signing.stop();
        }
        assertThat(inbox()).hasSize(1);
    }

    @Test
    void whatTheConsolePrintsLoadsAsItIs() {
        addBridge(Map.of());
        List<String> odd = List.of(
                "a/\" ] } Thing mqttudp:topic:home:evil { \"",
                "a/back\\",
                "a/line\nbreak\u202e.",
                "a/*/ // [%d]",
                "кухня/свет",
                "/lead",
                "1/2",
                "true",
                "Switch",
                "Number/x",
                "a/b",
                "a_b",
                "-",
                "a/😀'");
        odd.forEach(topic -> peer.publish(topic, "7"));
        List<String> units = List.copyOf(CommonUnits.symbols());
        units.forEach(unit -> peer.publish("unit/" + units.indexOf(unit), "2 " + unit));
        peer.publish("last/one", "2027-01-31T18:30:00Z");
        eventually(() -> assertThat(inbox()).containsKey("last"));

        String[] parts = openHab.console("openhab:mqttudp things").split("// For an? \\.\\w+ file");
        String items = parts[2].substring(0, parts[2].lastIndexOf('}') + 1);
        write("conf/items/printed.items", items);
        write("conf/things/printed.things", parts[1]);
        int count = odd.size() + units.size() + 1;
        eventually(() -> assertThat(rest.get("/links").getAsJsonArray()).hasSize(count));
        eventually(() -> {
            odd.forEach(topic -> peer.publish(topic, "7"));
            units.forEach(unit -> peer.publish("unit/" + units.indexOf(unit), "2 " + unit));
            peer.publish("last/one", "2027-01-31T18:30:00Z");
            assertThat(rest.get("/items").getAsJsonArray())
                    .hasSize(count)
                    .allSatisfy(item -> assertThat(text(item, "state"))
                            .as(text(item, "label"))
                            .matches("7|(2|2\\.0{9}\\d+|1\\.9{9}\\d+) .+|2027-01-31T.*"));
        });
        assertThat(rest.get("/things/mqttudp:topic:home:evil").isJsonNull()).isTrue();
        for (String unit : units) {
            String item = "unit_" + units.indexOf(unit);
            assertThat(channels("mqttudp:topic:home:unit"))
                    .as(unit)
                    .contains(item.replace('_', '-') + " " + text(rest.get("/items/" + item), "type"));
        }
        assertThat(log()).doesNotContain("[WARN", "[ERROR");
        eventually(() -> assertThat(inbox()).isEmpty());
    }
}

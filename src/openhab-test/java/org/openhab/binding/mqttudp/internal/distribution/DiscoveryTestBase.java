/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

import org.junit.jupiter.api.BeforeEach;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** A test that starts with a bridge made in the UI and an empty inbox. */
abstract class DiscoveryTestBase extends DistributionTest {
    protected static final Gson JSON = new Gson();

    @BeforeEach
    void emptyInbox() {
        rest.get("/inbox")
                .getAsJsonArray()
                .forEach(entry -> rest.send("DELETE", "/inbox/" + text(entry, "thingUID"), ""));
    }

    protected void addBridge(Map<String, Object> more) {
        Map<String, Object> configuration =
                new HashMap<>(Map.of("port", port, "destination", Loopback.BROADCAST, "sendRate", 0));
        configuration.putAll(more);
        rest.send(
                "POST",
                "/things",
                JSON.toJson(Map.of(
                        "UID", BRIDGE, "thingTypeUID", "mqttudp:bus", "label", "Bus", "configuration", configuration)));
        awaitStatus(BRIDGE, "ONLINE");
    }

    /** The UID of each entry by its label. */
    protected Map<String, String> inbox() {
        Map<String, String> entries = new TreeMap<>();
        for (JsonElement each : rest.get("/inbox").getAsJsonArray()) {
            entries.merge(text(each, "label"), text(each, "thingUID"), (one, other) -> one + " " + other);
        }
        return entries;
    }

    protected String approve(String label) {
        eventually(() -> assertThat(inbox()).containsKey(label));
        String uid = inbox().get(label);
        rest.send("POST", "/inbox/" + uid + "/approve", label);
        awaitStatus(uid, "ONLINE");
        return uid;
    }

    protected JsonObject thing(String uid) {
        return rest.get("/things/" + uid).getAsJsonObject();
    }

    protected String property(String uid, String name) {
        return text(thing(uid).get("properties"), name);
    }

    /** Each as its id and its Item type. */
    protected List<String> channels(String uid) {
        return thing(uid).getAsJsonArray("channels").asList().stream()
                .map(channel -> text(channel, "id") + " " + text(channel, "itemType"))
                .toList();
    }

    protected void awaitChannels(String uid, String... expected) {
        eventually(() -> assertThat(channels(uid)).containsExactlyInAnyOrder(expected));
    }

    protected void link(String type, String item, String channel) {
        rest.send("PUT", "/items/" + item, JSON.toJson(Map.of("type", type, "name", item)));
        rest.send(
                "PUT", "/links/" + item + "/" + channel, JSON.toJson(Map.of("itemName", item, "channelUID", channel)));
    }

    protected static String text(JsonElement object, String field) {
        JsonElement value = object.getAsJsonObject().get(field);
        return value == null ? "" : value.getAsString();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** A test in real openHAB, with a bus of its own and another node on it. Each starts with no Thing and no Item. */
public abstract class DistributionTest {
    protected static final String BRIDGE = "mqttudp:bus:home";
    protected static final String THING = "mqttudp:topic:home:hall";

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Pattern ITEM = Pattern.compile("(?m)^\\s*[A-Z]\\w+[:\\w(),]* +\\w+");
    private static final Pattern THING_LINE = Pattern.compile("(?m)^\\s*(Bridge|Thing) ");

    /** A value needs this many turns through openHAB's event queue to come back: command, update, updated. */
    private static final int TURNS = 4;

    protected final OpenHab openHab = SharedOpenHab.get().openHab;
    protected final Rest rest = SharedOpenHab.get().rest;
    protected final int port = Loopback.freePort();
    protected final UdpPeer peer = new UdpPeer(port);
    protected EventFeed events;

    private final Set<String> files = new HashSet<>();
    private final int loggedBefore = openHab.log().length();
    private int barriers;

    @BeforeEach
    void startClean() {
        eventually(() -> assertThat(List.of(rest.get("/things"), rest.get("/items"), rest.get("/links")))
                .allMatch(list -> list.getAsJsonArray().isEmpty()));
        events = new EventFeed(rest);
    }

    @AfterEach
    void cleanUp() throws IOException {
        events.close();
        peer.close();
        files.forEach(openHab::delete);
        deleteStored(
                "/links",
                link -> link.get("itemName").getAsString() + "/"
                        + link.get("channelUID").getAsString());
        deleteStored("/things", thing -> thing.get("UID").getAsString() + "?force=true");
        deleteStored("/items", item -> item.get("name").getAsString());
        assertThat(log()).doesNotContain("\tat org.openhab.binding.mqttudp", "already disposed");
    }

    private void deleteStored(String collection, Function<JsonObject, String> path) {
        for (JsonElement each : rest.get(collection).getAsJsonArray()) {
            if (each.getAsJsonObject().get("editable").getAsBoolean()) {
                rest.send("DELETE", collection + "/" + path.apply(each.getAsJsonObject()), "");
            }
        }
    }

    /**
     * Loads a bridge with one Thing and these channels.
     *
     * @param items in which {@code ~light} stands for the channel {@code light}
     */
    protected void load(String channels, String items) {
        loadFiles(hall("", "", channels), withBarrier(items));
        awaitStatus(THING, "ONLINE");
    }

    /** A {@code .things} text whose Thing also has the channel that {@link #sent} and {@link #settle} need. */
    protected String hall(String busParameters, String thingParameters, String channels) {
        return """
                Bridge %s [ %s ] {
                    Thing topic hall %s {
                        Channels:
                            Type string : barrier [ topic="barrier", requestState=false ]
                %s
                    }
                }
                """.formatted(
                        BRIDGE,
                        onLoopback(busParameters),
                        thingParameters.isEmpty() ? "" : "[ " + thingParameters + " ]",
                        channels);
    }

    /** A bridge's parameters for this test's bus. */
    protected String onLoopback(String more) {
        return "port=" + port + ", destination=\"" + Loopback.BROADCAST + "\", sendRate=0"
                + (more.isEmpty() ? "" : ", " + more);
    }

    protected static String withBarrier(String items) {
        return ("String Barrier { channel=\"~barrier\" }\n" + items).replace("~", THING + ":");
    }

    /** Loads both texts, one definition to a line, and waits until each Thing has a status of its handler's. */
    protected void loadFiles(String things, String items) {
        write("conf/items/test.items", items);
        eventually(() -> {
            assertThat(rest.get("/items").getAsJsonArray())
                    .hasSize((int) ITEM.matcher(items).results().count());
            assertThat(rest.get("/links").getAsJsonArray()).hasSize(items.split("mqttudp:", -1).length - 1);
        });
        write("conf/things/test.things", things);
        eventually(() -> assertThat(rest.get("/things").getAsJsonArray())
                .hasSize((int) THING_LINE.matcher(things).results().count())
                .extracting(thing -> Rest.statusText(thing.getAsJsonObject().getAsJsonObject("statusInfo")))
                .noneMatch(status -> status.contains("INITIALIZ")));
    }

    /** Writes a file under openHAB's home, which is deleted after the test. */
    protected void write(String file, String text) {
        files.add(file);
        openHab.write(file, text);
    }

    /** As in openHAB's network settings, from which a bridge with no parameter takes its destination. */
    protected void setBroadcastAddress(String address) {
        rest.send("PUT", "/services/org.openhab.network/config", "{\"broadcastAddress\":\"" + address + "\"}");
    }

    protected void restart() throws IOException {
        restart(() -> {});
    }

    protected void restart(Runnable whileStopped) throws IOException {
        events.close();
        openHab.stop();
        whileStopped.run();
        openHab.start();
        SharedOpenHab.get().awaitBinding();
        events = new EventFeed(rest);
    }

    /** What openHAB logged during this test. */
    protected String log() {
        return openHab.log().substring(loggedBefore);
    }

    /** Everything published since the last call, once all that openHAB was doing has run out. */
    protected List<String> sent() {
        List<String> sent = new ArrayList<>();
        settle();
        for (int turn = 0; turn < TURNS; turn++) {
            String mark = String.valueOf(++barriers);
            rest.command("Barrier", mark);
            for (String next = peer.nextPublish(); !next.equals("barrier=" + mark); next = peer.nextPublish()) {
                sent.add(next);
            }
        }
        settle();
        return sent;
    }

    /** Waits until what was sent to openHAB so far has become events. Transformations may still be running. */
    protected void settle() {
        String mark = String.valueOf(++barriers);
        peer.publish("barrier", mark);
        eventually(() -> assertThat(events.of("Barrier")).contains("state " + mark));
    }

    protected void awaitState(String item, String state) {
        eventually(() -> assertThat(rest.state(item)).as(item).isEqualTo(state));
    }

    protected void awaitStatus(String thing, String start) {
        eventually(() -> assertThat(rest.status(thing)).as(thing).startsWith(start));
    }

    protected static void eventually(ThrowingRunnable assertion) {
        patiently().untilAsserted(assertion);
    }

    protected static ConditionFactory patiently() {
        return await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50));
    }
}

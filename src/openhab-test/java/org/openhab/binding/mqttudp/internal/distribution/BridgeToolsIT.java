/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** The bridge's counters, rule actions, console command and key. */
class BridgeToolsIT extends DistributionTest {
    private static final String LIGHT = "Type switch : light [ topic=\"hall/light\" ]";

    @Test
    void countersAndTheConsoleShowWhatHappened() {
        load(
                LIGHT,
                Stream.of("received", "sent", "dropped", "peers")
                                .map(id -> "Number Count_" + id + " { channel=\"" + BRIDGE + ":" + id + "\" }\n")
                                .collect(Collectors.joining())
                        + "DateTime LastHeard { channel=\"" + BRIDGE + ":last-heard\" }");

        peer.publish("hall/light", "dim");
        peer.publish("evil\u001b[2J", "a\nb");
        peer.send(new byte[] {0x30, 0x7f});
        awaitState("Count_received", "3");
        awaitState("Count_dropped", "2");
        awaitState("Count_peers", "1");
        eventually(() -> assertThat(rest.state("LastHeard")).startsWith("20"));

        String output = openHab.console(
                "openhab:mqttudp status",
                "openhab:mqttudp " + BRIDGE + " topics",
                "openhab:mqttudp peers",
                "openhab:mqttudp publish hall/note two words",
                "openhab:mqttudp publish hall/+ x",
                "openhab:mqttudp request hall/x",
                "openhab:mqttudp");
        assertThat(output)
                .contains(
                        BRIDGE + " ONLINE",
                        "dropped, malformed: 1",
                        "dropped, unreadable: 1",
                        "hall/light = 'dim'  from 127.0.0.1")
                .contains(
                        "evil\\u001b[2J = 'a\\nb'",
                        "127.0.0.1  2 heard",
                        "Did not send 'hall/+'",
                        "Nothing heard.",
                        "publish <topic> <value>");
        assertThat(peer.nextPublish()).isEqualTo("hall/note=two words");
        assertThat(peer.next(PacketType.SUBSCRIBE).topic()).isEqualTo("hall/x");
        assertThat(Integer.parseInt(rest.state("Count_sent"))).isPositive();
    }

    @Test
    void actionsWorkFromTheUiAndFromRules() {
        load(LIGHT, "Switch Go\nString Outcome");

        String answer = rest.send(
                "POST", "/actions/" + BRIDGE + "/" + action("publish"), "{\"topic\":\"a/b\",\"value\":\"1\"}");
        assertThat(answer).contains("true");
        assertThat(peer.nextPublish()).isEqualTo("a/b=1");
        rest.send("POST", "/actions/" + BRIDGE + "/" + action("ping"), "{}");
        peer.next(PacketType.PINGREQ);

        write("conf/rules/test.rules", """
                rule "actions" when Item Go received command then
                    val bus = getActions("mqttudp", "%s")
                    Outcome.postUpdate("" + bus.publish("c/d", "2") + bus.request("e/#") + bus.ping() + bus.request("#/f"))
                end
                """.formatted(BRIDGE));
        patiently()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> {
                    rest.command("Go", "ON");
                    return !"NULL".equals(rest.state("Outcome"));
                });
        assertThat(rest.state("Outcome")).isEqualTo("truetruetruefalse");
        assertThat(peer.nextPublish()).isEqualTo("c/d=2");
        assertThat(peer.next(PacketType.SUBSCRIBE).topic()).isEqualTo("e/#");
    }

    private String action(String name) {
        JsonObject action = rest.get("/actions/" + BRIDGE).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(each -> each.get("actionUid").getAsString().startsWith("mqttudp." + name))
                .findFirst()
                .orElseThrow();
        assertThat(action.toString()).doesNotContain("@text");
        return URLEncoder.encode(action.get("actionUid").getAsString(), UTF_8);
    }

    @Test
    void aMessageThatNobodyAcknowledgesIsVisibleToARule() {
        load(
                "Type switch : light [ topic=\"hall/light\", qos=1 ]",
                "Switch Light { channel=\"~light\" }\nNumber Lost { channel=\"" + BRIDGE + ":unacknowledged\" }");

        rest.command("Light", "ON");

        assertThat(List.of(peer.nextPublish(), peer.nextPublish())).containsOnly("hall/light=ON");
        awaitState("Lost", "1");
        assertThat(events.of("undelivered")).containsExactly("triggered hall/light");
    }

    @Test
    void withAKeyOnlySignedPacketsCountAndTheKeyShowsNowhere() throws RefusedException {
        String key = "correct horse";
        loadFiles(hall("key=\"" + key + "\"", "", LIGHT), withBarrier("Switch Light { channel=\"~light\" }"));
        awaitStatus(THING, "ONLINE");
        Bus signer = Loopback.startBus(port, new RecordingLog(), "key=" + key);

        peer.publish("hall/light", "ON");
        signer.publish(Publication.of("hall/light", "OFF"));
        eventually(() -> assertThat(events.of("Light")).containsExactly("state OFF"));
        signer.stop();

        JsonObject bridge = rest.get("/things/" + BRIDGE).getAsJsonObject();
        String console = openHab.console("openhab:mqttudp status");
        assertThat(console).contains("dropped, unsigned: 1");
        assertThat(console + log() + bridge.get("properties") + bridge.get("statusInfo"))
                .doesNotContain(key);
    }
}

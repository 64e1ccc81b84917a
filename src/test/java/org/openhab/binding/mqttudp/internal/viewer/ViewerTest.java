/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

class ViewerTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final InetSocketAddress device = network.newAddress();
    private SimulatedNetwork.Node node;
    private Viewer viewer;

    private void start(String... settings) {
        node = network.join(settings);
        viewer = new Viewer(node.bus(), Settings.bus(settings));
    }

    private JsonObject answer(String call, String query) {
        return JsonParser.parseString(new String(viewer.call(call, query).body(), UTF_8))
                .getAsJsonObject();
    }

    private JsonObject result(String call, String query) {
        return answer(call, query).getAsJsonObject("result");
    }

    private List<String> column(String call, String query, String field) {
        return result(call, query).getAsJsonArray("rows").asList().stream()
                .map(row -> row.getAsJsonObject().get(field).getAsString())
                .toList();
    }

    private static Packet numbered(String topic, long number) {
        return Packet.publish(topic, "1".getBytes(UTF_8), 0, false).stamped(number, Packet.ABSENT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"LIGHT|hall/light", "21.5|den/temp", "+/temp|den/temp", "hall on|hall/light", "den/# 21|den/temp"})
    void searchesTopicsValuesAndFilters(String search, String found) {
        start();
        network.publish(device, "hall/light", "ON");
        network.publish(device, "den/temp", "21.5");
        String query = "{search: '" + search + "'}";

        assertThat(column("topics", query, "path")).containsExactly(found);
        assertThat(column("packets", query, "topic")).containsExactly(found);
    }

    @Test
    void namesTheReasonForEachDropAndKeepsItOutOfTheTopics() {
        start();
        network.send(device, numbered("a", 9_001));
        network.send(device, numbered("a", 9_001));
        network.send(device, numbered("a", 9_000));
        network.send(device, numbered("a/#", 9_002));
        network.send(device, new byte[0]);
        network.send(device, new byte[] {0x30, 9, 0});

        assertThat(column("packets", "{}", "dropped"))
                .containsExactly("malformed", "malformed", "wildcard topic", "late", "duplicate", "");
        assertThat(column("packets", "{dropsOnly: true}", "explanation"))
                .hasSize(5)
                .doesNotContain("")
                .startsWith(
                        "It cannot be read: the body is shorter than announced.",
                        "It cannot be read: the datagram is empty.");
        assertThat(column("topics", "{}", "count")).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource({
        "secret, secret, VALID",
        "secret, other, INVALID",
        "'', other, UNCHECKED",
        "'', signPassword, PUBLIC_KEY",
        "secret, '', NONE"
    })
    void tellsTheStateOfASignature(String ourKey, String theirKey, String state) {
        start("key=" + ourKey);
        network.send(device, PacketEncoder.encode(numbered("a", 1), theirKey.isEmpty() ? null : new Signer(theirKey)));

        assertThat(column("packets", "{}", "signature")).containsExactly(state);
        assertThat(answer("packets", "{}").toString()).doesNotContain("secret");
    }

    @Test
    void decodesTailRecords() {
        start();
        network.send(
                device, HexFormat.of().parseHex("3003000161" + "6e04ffffffff" + "6d0800000000000003e8" + "5a02beef"));

        JsonElement tail = result("packets", "{}")
                .getAsJsonArray("rows")
                .get(0)
                .getAsJsonObject()
                .get("tail");
        assertThat(tail).isEqualTo(JsonParser.parseString("""
                [{tag: n, name: Number, value: '4294967295'},
                 {tag: m, name: 'Measured at', value: '1970-01-01T00:00:01Z'},
                 {tag: Z, name: Unknown, value: beef}]"""));
    }

    @Test
    void showsWhatWouldBeInvisible() {
        start();
        network.publish(device, "a\u202eb", "1\0\n");
        network.send(device, Packet.publish("bytes", new byte[] {-1, 1}, 0, false));
        network.publish(device, "long", "x" + "ü".repeat(1_000));

        assertThat(column("topics", "{}", "name")).containsExactly("a\\u202eb", "bytes", "long");
        assertThat(column("topics", "{}", "value"))
                .containsExactly("1\\u0000\\n", "\\xff\\x01", "x" + "ü".repeat(119) + "…");
    }

    @Test
    void countsLossForEachProgramOfAHost() {
        start();
        InetSocketAddress second = new InetSocketAddress(device.getAddress(), device.getPort() + 1);
        LongStream.of(10, 11, 14).forEach(number -> network.send(device, numbered("a", number)));
        LongStream.of(9_000, 9_001).forEach(number -> network.send(second, numbered("b", number)));

        network.send(new InetSocketAddress(device.getAddress(), device.getPort() + 2), numbered("once", 0));

        JsonObject host = answer("hosts", "{}").getAsJsonArray("result").get(0).getAsJsonObject();
        assertThat(host.get("lost") + " of " + host.get("expected")).isEqualTo("2 of 7");
        assertThat(host.getAsJsonArray("programs"))
                .extracting(program -> program.getAsJsonObject().get("lost").getAsInt())
                .containsExactly(2, 0, 0);
    }

    @Test
    void givesEachPacketOnceAndCountsThoseThatDidNotFit() {
        start();
        network.publish(device, "a", "first");
        network.publish(device, "a", "second");
        assertThat(column("packets", "{cursor: 1}", "value")).containsExactly("second");
        assertThat(column("packets", "{cursor: 2}", "value")).isEmpty();

        IntStream.range(0, 500).forEach(i -> network.publish(device, "a", "flood"));
        assertThat(result("packets", "{cursor: 2}").get("skipped").getAsInt())
                .isEqualTo(500 - TrafficViews.MAX_PACKETS);
    }

    @Test
    void staysBoundedInAFloodOfTopicsAndSendersAndStillShowsTheOneDrop() throws IOException {
        start();
        network.send(device, new byte[0]);
        for (int i = 0; i < 100_000; i++) {
            InetAddress host = InetAddress.getByAddress(new byte[] {10, 9, (byte) (i % 4), (byte) (i / 4)});
            network.publish(new InetSocketAddress(host, 1 + i % 60_000), "flood/" + i, "1");
        }

        JsonObject status = answer("status", "{}").getAsJsonObject("status");
        assertThat(status.get("topics").getAsInt()).isEqualTo(TopicTable.CAPACITY);
        assertThat(status.get("hosts").getAsInt()).isEqualTo(HostTable.MAX_HOSTS);
        assertThat(result("topics", "{}").get("forgotten").getAsInt()).isEqualTo(100_000 - TopicTable.CAPACITY);
        assertThat(column("topics", "{limit: 1000000}", "path")).hasSize(TrafficViews.MAX_ROWS);
        assertThat(column("packets", "{search: malformed}", "dropped")).isEmpty();
        assertThat(column("packets", "{dropsOnly: true}", "dropped")).containsExactly("malformed");
        assertThat(answer("export", "{}").get("error").getAsString()).contains("Search for at most 1000");
    }

    @Test
    void acknowledgesNothing() {
        start();
        network.send(device, Packet.publish("a", new byte[0], 1, false).stamped(5_000, Packet.ABSENT));
        network.clock.advanceMillis(60_000);

        assertThat(column("topics", "{}", "path")).containsExactly("a");
        assertThat(node.bus().ledger().sent()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            publish   | {topic: 'a/#'}                 | 422 | wildcard
            publish   | {}                             | 422 | it is empty
            publish   | {topic: a, value: "\\u0000"}    | 422 | NUL
            request   | {topic: 'a/#/b'}               | 422 | not a topic filter
            configure | {node: n, item: 'info/ver'}    | 422 | not meant to be written
            configure | {node: 'a/b', item: 'node/x'}  | 422 | is no item
            export    | {}                             | 422 | no topic
            publish   | {topic: null}                  | 400 | JSON
            topics    | {limit: many}                  | 400 | JSON
            topics    | [1]                            | 400 | JSON
            topics    | {                              | 400 | JSON
            reboot    | {}                             | 404 | no such call
            """)
    void refusesWithTheCauseAndSendsNothing(String call, String query, int status, String cause) {
        start();

        assertThat(viewer.call(call, query).status()).isEqualTo(status);
        assertThat(answer(call, query).get("error").getAsString()).contains(cause);
        assertThat(network.traffic).isEmpty();
    }
}

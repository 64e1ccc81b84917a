/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** Decodes a file of captured datagrams, in the format that doc/interoperability.md describes. */
@EnabledIfSystemProperty(named = "captures", matches = ".+", disabledReason = "Give a file with -Dcaptures=FILE")
class CapturesTest {
    @TestFactory
    Stream<DynamicTest> everyLineDecodesAsStated() throws IOException {
        List<JsonObject> captures = Files.readAllLines(Path.of(System.getProperty("captures"))).stream()
                .filter(line -> !line.isBlank())
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(captures).isNotEmpty();
        return captures.stream()
                .map(capture -> DynamicTest.dynamicTest(capture.get("id").getAsString(), () -> check(capture)));
    }

    private static void check(JsonObject capture) throws MalformedPacketException {
        byte[] datagram = Datagrams.bytes(capture.get("hex").getAsString());
        if (capture.get("expect").isJsonPrimitive()) {
            assertThat(capture.get("expect").getAsString()).isEqualTo("malformed");
            assertThatThrownBy(() -> Datagrams.decode(datagram)).isInstanceOf(MalformedPacketException.class);
            return;
        }
        Packet packet = Datagrams.decode(datagram);
        boolean signed = capture.has("key")
                && new Signer(capture.get("key").getAsString()).verifies(packet, datagram, datagram.length);
        Map<String, Object> found = Map.of(
                "type", packet.type().name().toLowerCase(Locale.ROOT),
                "qos", packet.qos(),
                "topic", packet.topic(),
                "payload", new String(packet.payload(), UTF_8),
                "payload_hex", HexFormat.of().formatHex(packet.payload()),
                "number", packet.number(),
                "replyTo", packet.replyTo(),
                "signed", signed);
        capture.getAsJsonObject("expect")
                .asMap()
                .forEach(
                        (field, value) -> assertThat(found.get(field)).as(field).hasToString(value.getAsString()));
    }
}

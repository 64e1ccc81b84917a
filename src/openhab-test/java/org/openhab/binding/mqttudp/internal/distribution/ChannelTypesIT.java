/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

import com.google.gson.JsonObject;

class ChannelTypesIT extends DistributionTest {
    private record Case(
            String type,
            String parameters,
            String itemType,
            String payload,
            String state,
            String command,
            String sent) {}

    private static final List<Case> CASES = List.of(
            new Case("string", "", "String", " привет ", " привет ", "grüß dich", "grüß dich"),
            new Case("number", "", "Number", "21,5", "21.5", "1000.00", "1000"),
            new Case("number", "formatBeforePublish=\"%.2f\"", "Number", " 3.0\r\n", "3", "21.5", "21.50"),
            new Case("number", "unit=\"°C\"", "Number:Temperature", "21.5", "21.5 °C", "32 °F", "0"),
            new Case("number", "unit=\"kW\"", "Number:Power", "1.5", "1500 W", "250", "0.25"),
            new Case("number", "unit=\"%\"", "Number", "55 %", "55", "60", "60"),
            new Case("dimmer", "min=0, max=254, formatBeforePublish=\"%d\"", "Dimmer", "127", "50", "33", "84"),
            new Case("dimmer", "step=10", "Dimmer", "40", "40", "INCREASE", "50"),
            new Case("switch", "on=1, off=0", "Switch", "1", "ON", "OFF", "0"),
            new Case("contact", "", "Contact", "open", "OPEN", "", ""),
            new Case("color", "", "Color", "120,100,80", "120,100,80", "30", "120,100,30"),
            new Case("color", "colorMode=\"rgb\"", "Color", "255,0,0", "0,100,100", "240,100,100", "0,0,255"),
            new Case(
                    "color",
                    "colorMode=\"XYY\", formatBeforePublish=\"%.2f,%.2f,%d\"",
                    "Color",
                    "OFF",
                    "0,0,0",
                    "0,0,40",
                    "0.32,0.33,40"),
            new Case("rollershutter", "invert=\"true\"", "Rollershutter", "10", "90", "70", "30"),
            new Case("player", "pause=\"halt\"", "Player", "play", "PLAY", "PAUSE", "halt"),
            new Case(
                    "datetime",
                    "",
                    "DateTime",
                    "1801420200",
                    "2027-01-31T19:30:00.000+0100",
                    "2027-07-01T10:00:00Z",
                    "2027-07-01T12:00:00"),
            new Case("location", "", "Location", "52.5, 13.4", "52.5,13.4", "48.1,11.6,520", "48.1,11.6,520"),
            new Case("image", "", "Image", "GIF89a", "data:image/gif;base64,R0lGODlh", "", ""));

    @Test
    void eachTypePassesInAndOut() {
        StringBuilder channels = new StringBuilder();
        StringBuilder items = new StringBuilder();
        for (int i = 0; i < CASES.size(); i++) {
            Case each = CASES.get(i);
            channels.append("Type %s : c%d [ topic=\"t%<d\"%s ]\n"
                    .formatted(each.type(), i, each.parameters().isEmpty() ? "" : ", " + each.parameters()));
            items.append("%s Item%d { channel=\"~c%<d\" }\n".formatted(each.itemType(), i));
        }
        load(channels.toString(), items.toString());
        assertThat(rest.status(THING)).isEqualTo("ONLINE");

        IntStream.range(0, CASES.size())
                .forEach(i -> peer.publish("t" + i, CASES.get(i).payload()));
        assertThat(sent()).isEmpty();
        assertThat(IntStream.range(0, CASES.size()).mapToObj(i -> withoutTrailingZeros(rest.state("Item" + i))))
                .containsExactlyElementsOf(CASES.stream().map(Case::state).toList());

        List<String> expected = new ArrayList<>();
        for (int i = 0; i < CASES.size(); i++) {
            if (!CASES.get(i).command().isEmpty()) {
                rest.command("Item" + i, CASES.get(i).command());
                expected.add("t" + i + "=" + CASES.get(i).sent());
            }
        }
        assertThat(sent()).containsExactlyElementsOf(expected);
        assertThat(rest.state("Item7")).as("the dimmer after its step").isEqualTo("50");
        assertThat(description("Item6").get("maximum").getAsInt())
                .as("the scaled dimmer's slider")
                .isEqualTo(100);
        assertThat(log()).doesNotContain("WARN");
    }

    private static String withoutTrailingZeros(String state) {
        return state.replaceAll("\\.0+(?=$|[ ,])", "");
    }

    private JsonObject description(String item) {
        return rest.get("/items/" + item).getAsJsonObject().getAsJsonObject("stateDescription");
    }

    @Test
    void triggersFireOncePerMessage() {
        loadFiles(
                hall("", "", """
                Type trigger : bell [ stateTopic="door/bell" ]
                Type string : word [ stateTopic="door/bell", trigger=true ]
                """)
                        .replaceFirst(
                                "}\\s*$",
                                "Channels: Type publishTrigger : any [ stateTopic=\"door/#\", separator=\"#\" ] }"),
                withBarrier(""));
        awaitStatus(THING, "ONLINE");

        peer.publish("door/bell", "ring");
        peer.publish("door/bell", "ring");
        settle();

        assertThat(events.of("bell")).containsExactly("triggered ring", "triggered ring");
        assertThat(events.of("word")).hasSize(2);
        assertThat(events.of("any")).containsExactly("triggered door/bell#ring", "triggered door/bell#ring");
    }

    @Test
    void oneMessageGivesOneCommand() {
        load("""
                Type string : click [ stateTopic="remote/1", transformationPattern="JSONPATH($.click)", postCommand=true ]
                Type number : battery [ stateTopic="remote/1", transformationPattern="JSONPATH:$.battery" ]
                Type string : raw [ stateTopic="remote/1" ]
                Type trigger : any [ stateTopic="remote/1" ]
                """, """
                String Click { channel="~click" }
                Number Battery { channel="~battery" }
                """);

        peer.publish("remote/1", "{\"click\":\"single\",\"battery\":90}");
        peer.publish("remote/1", "{\"click\":\"single\",\"battery\":90}\0");
        peer.publish("remote/1", "{\"click\":\"end\",\"battery\":89}");

        awaitState("Battery", "89");
        eventually(() -> assertThat(events.commandsOf("Click")).containsExactly("single", "single", "end"));
        assertThat(description("Battery").get("readOnly").getAsBoolean()).isTrue();
    }

    @Test
    void aTransformationNeverPassesTheRawPayloadOn() {
        load("""
                Type string : chain [ stateTopic="t", transformationPattern="REGEX((.*Dimmer.*))∩JSONPATH($.Dimmer)" ]
                Type string : list [ stateTopic="t", transformationPattern="REGEX((.*Dimmer.*))", "JSONPATH($.Dimmer)" ]
                Type string : missing [ stateTopic="t", transformationPattern="XPATH(/a)" ]
                Type string : malformed [ stateTopic="t", transformationPattern="$.Dimmer" ]
                Type number : value [ topic="v", transformationPattern="JSONPATH($.v)", transformationPatternOut="WRAP({\\"v\\":?})" ]
                """, """
                String Chain { channel="~chain" }
                String Listed { channel="~list" }
                String Missing { channel="~missing" }
                String Malformed { channel="~malformed" }
                Number Value { channel="~value" }
                """);

        peer.publish("t", "{\"POWER\":\"ON\"}");
        peer.publish("t", "{\"Dimmer\":7}");
        Stream.of("{\"v\":1}", "", "{\"v\":2}").forEach(payload -> peer.publish("v", payload));

        awaitState("Value", "2");
        eventually(() ->
                assertThat(List.of(events.of("Chain"), events.of("Listed"))).containsOnly(List.of("state 7")));
        eventually(() -> assertThat(log()).containsOnlyOnce("needs the XPATH transformation"));
        assertThat(List.of(rest.state("Missing"), rest.state("Malformed"))).containsOnly("NULL");
        assertThat(rest.status(THING)).startsWith("ONLINE Channel malformed: transformationPattern '$.Dimmer'");

        rest.command("Value", "3");
        assertThat(sent()).containsExactly("v={\"v\":3}");
    }

    @Test
    void redundantSensorsGiveOneValueThatExpires() {
        load(
                "Type number : outside [ stateTopic=\"outside/temp\", unit=\"°C\", aggregate=\"Median\", expireAfter=\"5\" ]",
                "Number:Temperature Outside { channel=\"~outside\" }");

        try (UdpPeer second = new UdpPeer(port, "127.0.0.2");
                UdpPeer third = new UdpPeer(port, "127.0.0.3")) {
            peer.publish("outside/temp", "20");
            second.publish("outside/temp", "85");
            third.publish("outside/temp", "69.8 °F");
        }

        eventually(() -> assertThat(events.of("Outside"))
                .startsWith("state 20 °C", "state 52.5 °C", "state 21 °C")
                .endsWith("state UNDEF"));
    }
}

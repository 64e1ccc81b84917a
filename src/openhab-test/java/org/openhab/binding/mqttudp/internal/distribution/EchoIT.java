/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;

import org.junit.jupiter.api.Test;

/** No echo and no swallowed command, on each way by which openHAB hands a value back. */
class EchoIT extends DistributionTest {
    private static final String LIGHT = "Type switch : light [ topic=\"hall/light\" ]";
    private static final String COMMANDING_LIGHT = "Type switch : light [ topic=\"hall/light\", postCommand=true ]";

    @Test
    void oneTopicServesBothDirections() {
        load(LIGHT, "Switch Light { channel=\"~light\", autoupdate=\"false\" }");

        peer.publish("hall/light", "ON");
        awaitState("Light", "ON");
        assertThat(sent()).isEmpty();

        rest.command("Light", "OFF");
        assertThat(sent()).containsExactly("hall/light=OFF");
        awaitState("Light", "OFF");
        assertThat(events.of("Light")).containsExactly("state ON", "command OFF", "state OFF");
    }

    @Test
    void aLoopedBackPacketCausesNoEvent() {
        load(LIGHT, "Switch Light { channel=\"~light\" }");

        rest.command("Light", "OFF");

        assertThat(sent()).containsExactly("hall/light=OFF");
        assertThat(events.of("Light"))
                .startsWith("command OFF", "state OFF")
                .doesNotContainSequence("state OFF", "command OFF");
        assertThat(events.commandsOf("Light")).hasSize(1);
    }

    @Test
    void aPostedCommandIsNotSentBackAndSwallowsNoPress() {
        load(COMMANDING_LIGHT, "Switch Light { channel=\"~light\" }");

        peer.publish("hall/light", "ON");
        awaitState("Light", "ON");
        assertThat(sent()).isEmpty();
        assertThat(events.commandsOf("Light")).containsExactly("ON");

        peer.publish("hall/light", "ON");
        peer.publish("hall/light", "ON");
        settle();
        Stream.of("OFF", "ON", "ON").forEach(command -> rest.command("Light", command));
        assertThat(sent()).containsExactly("hall/light=OFF", "hall/light=ON", "hall/light=ON");
        assertThat(events.commandsOf("Light")).containsExactly("ON", "ON", "ON", "OFF", "ON", "ON");
    }

    @Test
    void twoNodesThatBothFollowDoNotFloodEachOther() {
        String second = """
                Bridge mqttudp:bus:other [ %s ] {
                    Thing topic stairs { Channels: %s }
                }
                """.formatted(onLoopback(""), COMMANDING_LIGHT);
        loadFiles(hall("", "", COMMANDING_LIGHT) + second, withBarrier("""
                Switch Here { channel="~light" [ profile="follow" ] }
                Switch There { channel="mqttudp:topic:other:stairs:light" [ profile="follow" ] }
                """));
        awaitStatus(THING, "ONLINE");
        awaitStatus("mqttudp:topic:other:stairs", "ONLINE");

        peer.publish("hall/light", "ON");
        awaitState("Here", "ON");
        awaitState("There", "ON");
        assertThat(sent()).isEmpty();

        rest.command("Here", "OFF");
        awaitState("There", "OFF");
        assertThat(sent()).containsExactly("hall/light=OFF");
    }

    @Test
    void aSecondChannelOnTheItemGetsTheValueOnlyForAnotherTopic() {
        load(COMMANDING_LIGHT + """

                Type switch : twin__one [ topic="hall/light" ]
                Type switch : relay [ topic="cellar/relay" ]
                """, "Switch Light { channel=\"~light,~twin__one,~relay\" }");

        peer.publish("hall/light", "ON");

        assertThat(sent()).containsExactly("cellar/relay=ON");
    }

    @Test
    void aStateUpdateDoesNotReturnThroughAFollowLink() {
        load(
                """
                Type switch : in__put [ stateTopic="hall/light" ]
                Type switch : output [ commandTopic="hall/light" ]
                Type switch : mirror [ commandTopic="panel/light" ]
                """,
                "Switch Light { channel=\"~in__put\", channel=\"~output\" [ profile=\"follow\" ], channel=\"~mirror\" [ profile=\"follow\" ] }");

        peer.publish("hall/light", "ON");
        assertThat(sent()).containsExactly("panel/light=ON");

        rest.update("Light", "ON");
        assertThat(sent()).containsExactlyInAnyOrder("hall/light=ON", "panel/light=ON");
    }

    @Test
    void aGroupPassesThePressToOtherTopicsOnly() {
        load("""
                Type switch : all [ topic="house/all", postCommand=true ]
                Type switch : member [ topic="house/all" ]
                Type switch : lamp [ topic="hall/lamp" ]
                """, """
                Group:Switch:OR(ON,OFF) All { channel="~all" }
                Switch Member (All) { channel="~member" }
                Switch Lamp (All) { channel="~lamp" }
                """);

        peer.publish("house/all", "ON");
        assertThat(sent()).containsExactly("hall/lamp=ON");

        rest.command("Member", "ON");
        assertThat(sent()).containsExactly("house/all=ON");
    }

    @Test
    void aValueThatReturnsConvertedIsNoEchoEither() {
        load("""
                Type number : target [ topic="hall/target", unit="°F", postCommand=true ]
                Type dimmer : lamp [ topic="hall/lamp", max=254, postCommand=true ]
                Type rollershutter : blind [ topic="hall/blind", postCommand=true ]
                """, """
                Number:Temperature Target { channel="~target" [ profile="follow" ], unit="°C" }
                Dimmer Lamp { channel="~lamp" [ profile="follow" ] }
                Rollershutter Blind { channel="~blind" [ profile="follow" ] }
                """);

        peer.publish("hall/target", "70.1");
        peer.publish("hall/lamp", "84");
        peer.publish("hall/lamp", "ON");
        peer.publish("hall/blind", "UP");
        awaitState("Lamp", "100");
        awaitState("Blind", "0");
        assertThat(rest.state("Target")).startsWith("21.16");
        assertThat(sent()).isEmpty();

        rest.command("Target", "20 °C");
        rest.command("Lamp", "ON");
        assertThat(sent()).containsExactly("hall/target=68", "hall/lamp=254");
    }

    @Test
    void stopIsSentOnceAndNeverRepeated() {
        load(
                "Type rollershutter : blind [ stateTopic=\"den/blind\", commandTopic=\"den/blind\", stop=\"STOP\" ]",
                "Rollershutter Blind { channel=\"~blind\" }");

        rest.command("Blind", "STOP");
        assertThat(sent()).containsExactly("den/blind=STOP");

        peer.publish("den/blind", "STOP");
        assertThat(sent()).isEmpty();

        rest.command("Blind", "STOP");
        assertThat(sent()).containsExactly("den/blind=STOP");
    }

    @Test
    void aRestoredStateIsNotBroadcast() {
        write(
                "conf/persistence/alwayson.persist",
                (openHab.majorVersion() < 5 ? "Strategies {}\n" : "")
                        + "Items { Light : strategy = restoreOnStartup }");
        eventually(() -> assertThat(log()).contains("alwayson.persist"));
        String light = "Switch Light { channel=\"~light\" [ profile=\"follow\" ] }";
        load(COMMANDING_LIGHT, "");

        // An Item is restored when it appears, here beside a channel that is already running.
        write("conf/items/late.items", light.replace("~", THING + ":"));
        patiently().ignoreExceptions().until(() -> "ON".equals(rest.state("Light")));
        assertThat(sent()).isEmpty();

        rest.command("Light", "ON");
        assertThat(sent()).containsExactly("hall/light=ON");
    }
}

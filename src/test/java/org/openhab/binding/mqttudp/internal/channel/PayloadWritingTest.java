/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.openhab.binding.mqttudp.internal.channel.ChannelNode.number;
import static org.openhab.binding.mqttudp.internal.channel.ChannelNode.percent;
import static org.openhab.binding.mqttudp.internal.channel.Value.Word.*;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Locale;
import java.util.stream.Stream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;

class PayloadWritingTest {
    private static final Value RED = new Value.Color(BigDecimal.ZERO, BigDecimal.valueOf(100), BigDecimal.valueOf(50));
    private static final Value EVENING = new Value.Moment(Instant.parse("2027-01-31T17:30:00Z"));
    private static final Value BERLIN =
            new Value.Position(new BigDecimal("52.5"), new BigDecimal("13.4"), BigDecimal.ZERO);

    private final Locale systemLocale = Locale.getDefault();
    private final ChannelNode node = new ChannelNode();

    @BeforeEach
    void useADecimalComma() {
        Locale.setDefault(Locale.GERMANY);
    }

    @AfterEach
    void restoreLocale() {
        Locale.setDefault(systemLocale);
    }

    static Stream<Arguments> commands() {
        return Stream.of(
                arguments("number", "", number("21.50", ""), "21.5"),
                arguments("number", "", number("1E+3", ""), "1000"),
                arguments("number", "", number("1E-7", ""), "0.0000001"),
                arguments("number", "formatBeforePublish=%.2f", number("21.5", ""), "21.50"),
                arguments("number", "formatBeforePublish=%03d%%", number("21.5", ""), "022%"),
                arguments("number", "unit=W", number("1.5", "kW"), "1500"),
                arguments("number", "unit=W;formatBeforePublish=%.0f %unit%", number("1.5", "kW"), "1500 W"),
                arguments("dimmer", "max=254;formatBeforePublish=%d", percent("33"), "84"),
                arguments("dimmer", "max=254", percent("33"), "83.82"),
                arguments("dimmer", "max=254", ON, "254"),
                arguments("dimmer", "on=an;formatBeforePublish=%d", ON, "an"),
                arguments("dimmer", "", RED, "50"),
                arguments("switch", "", ON, "ON"),
                arguments("switch", "on=1;off=0", OFF, "0"),
                arguments("switch", "formatBeforePublish={\"power\":\"%s\"}", ON, "{\"power\":\"ON\"}"),
                arguments("switch", "", percent("30"), "ON"),
                arguments("contact", "on=1", OPEN, "1"),
                arguments("string", "", new Value.Text(" привет "), " привет "),
                arguments("color", "", RED, "0,100,50"),
                arguments("color", "formatBeforePublish=%3$d/%1$d", RED, "50/0"),
                arguments("rollershutter", "", UP, "0"),
                arguments("rollershutter", "invert=true", UP, "100"),
                arguments("rollershutter", "off=shut", DOWN, "shut"),
                arguments("rollershutter", "off=shut", percent("100"), "100"),
                arguments("rollershutter", "off=shut;transformExtentsToString=true", percent("100"), "shut"),
                arguments("rollershutter", "", STOP, "STOP"),
                arguments("player", "next=>>", NEXT, ">>"),
                arguments("datetime", "", EVENING, "2027-01-31T18:30:00"),
                arguments("datetime", "formatBeforePublish=%1$tH:%1$tM", EVENING, "18:30"),
                arguments("location", "", BERLIN, "52.5,13.4"),
                arguments("location", "formatBeforePublish=%3$.1f %2$.1f", BERLIN, "13.4 52.5"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void sendsWhatTheDeviceExpects(String type, String parameters, Value command, String payload) {
        node.channel(type, ("topic=t;" + parameters).split(";")).command(command);

        assertThat(node.sent()).containsExactly("t=" + payload);
    }

    @Test
    void stopHasATopicOfItsOwn() {
        node.channel("rollershutter", "topic=blind", "invert=true", "stopCommandTopic=cmnd/blind/ShutterStop")
                .command(percent("70"), STOP);

        assertThat(node.sent()).containsExactly("blind=30", "cmnd/blind/ShutterStop=STOP");
    }

    @Test
    void theTransformationComesBeforeTheFormatAndMayCancel() {
        node.conversions.transformations.put("HALF", text -> "0".equals(text) ? null : text + ".5");

        node.channel("number", "topic=t", "transformationPatternOut=HALF", "formatBeforePublish=%.2f")
                .command(number("0", ""), number("2", ""));

        assertThat(node.sent()).containsExactly("t=2.50");
    }

    @Test
    void aRefusedCommandIsReportedAndTheItemGoesBack() {
        Probe probe = node.channel("number", "topic=t", "max=30");
        probe.link("Target", Wiring.Profile.DEFAULT);
        node.hear("t", "20");

        node.wiring.states.put("Target", number("31", ""));
        probe.command(number("31", ""));
        node.pass(1);

        assertThat(node.sent()).isEmpty();
        assertThat(node.warnings()).singleElement().asString().contains("'31' is above max, 30");
        assertThat(probe.events).containsExactly("state 20", "state 20");
    }

    @Test
    void anOverLongCommandNamesTheRemedy() {
        node.channel("string", "topic=note").command(new Value.Text("x".repeat(200)));

        assertThat(node.sent()).isEmpty();
        assertThat(node.warnings()).singleElement().asString().contains("'note'", "longPackets");
    }
}

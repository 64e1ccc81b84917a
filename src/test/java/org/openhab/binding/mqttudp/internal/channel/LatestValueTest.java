/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.binding.mqttudp.internal.channel.ChannelNode.number;
import static org.openhab.binding.mqttudp.internal.channel.ChannelNode.percent;
import static org.openhab.binding.mqttudp.internal.channel.Value.Word.*;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** With no echo, a channel has to remember the latest value itself, whoever wrote it. */
class LatestValueTest {
    private final ChannelNode node = new ChannelNode();

    @Test
    void stepsStartFromWhatWasSentOrHeard() {
        Probe lamp = node.channel("dimmer", "topic=t", "step=10");

        lamp.command(percent("50"), INCREASE, INCREASE);
        node.hear("t", "5");
        lamp.command(DECREASE);

        assertThat(node.sent()).containsExactly("t=50", "t=60", "t=70", "t=0");
        assertThat(lamp.events).containsExactly("state 60 %", "state 70 %", "state 5 %", "state 0 %");
    }

    @Test
    void aStepWithNothingToStartFromIsRefused() {
        node.channel("number", "topic=t").command(INCREASE);

        assertThat(node.sent()).isEmpty();
        assertThat(node.warnings()).singleElement().asString().contains("no value to start from");
    }

    @Test
    void aStepStartsFromARestoredStateUntilTheBusSpeaks() {
        Probe lamp = node.channel("dimmer", "topic=t");
        lamp.link("Lamp", Wiring.Profile.DEFAULT);
        node.wiring.states.put("Lamp", percent("40"));

        lamp.command(INCREASE);

        assertThat(node.sent()).containsExactly("t=41");
    }

    @Test
    void brightnessKeepsTheHue() {
        Probe lamp = node.channel("color", "topic=t");
        node.hear("t", "120,100,80");

        lamp.command(percent("30"), OFF, ON);

        assertThat(node.sent()).containsExactly("t=120,100,30", "t=120,100,0", "t=120,100,10");
    }

    @Test
    void refreshShowsTheLatestValueAndNothingBeforeThereIsOne() {
        Probe light = node.channel("switch", "topic=t");

        light.channel.refresh();
        node.pass(5);
        assertThat(light.events).isEmpty();
        assertThat(node.network.sentBy(node.node, PacketType.SUBSCRIBE)).hasSize(1);

        light.command(ON);
        light.channel.refresh();
        node.pass(5);
        assertThat(light.events).containsExactly("state ON");
    }

    @Test
    void onSeparateTopicsTheDevicesReportDecides() {
        Probe lamp = node.channel("dimmer", "stateTopic=state", "commandTopic=set");
        node.hear("state", "10");

        lamp.command(percent("90"), INCREASE);
        node.pass(1);

        assertThat(node.sent()).containsExactly("set=90", "set=11");
        assertThat(lamp.events).containsExactly("state 10 %");
    }

    @Test
    void anotherChannelOnTheTopicGetsAStateButNoPress() {
        Probe sender = node.channel("switch", "topic=t");
        Probe commanding = node.channel("switch", "topic=t", "postCommand=true");
        Probe trigger = node.channel("trigger", "stateTopic=t");

        sender.command(ON);

        assertThat(sender.events).isEmpty();
        assertThat(commanding.events).containsExactly("state ON");
        assertThat(trigger.events).isEmpty();
    }

    @Test
    void repeatsAreSuppressedInBothDirectionsButNoChangeIs() {
        Probe level = node.channel("number", "topic=t", "suppressRepeats=10", "expireAfter=8");

        node.hear("t", "1", "1.0");
        level.command(number("1", ""), number("2", ""), number("2", ""));
        node.hear("t", "1");
        node.pass(6);
        node.hear("t", "1");
        node.pass(6);
        node.hear("t", "1");

        assertThat(node.sent()).containsExactly("t=2");
        assertThat(level.events).containsExactly("state 1", "state 1", "state 1");
    }

    @Test
    void movementsAndTriggersAreNeverRepeats() {
        Probe trigger = node.channel("trigger", "stateTopic=bell", "suppressRepeats=10");

        node.channel("rollershutter", "topic=t", "suppressRepeats=10").command(UP, UP, STOP, STOP);
        node.hear("bell", "ring", "ring");

        assertThat(node.sent()).containsExactly("t=0", "t=0", "t=STOP", "t=STOP");
        assertThat(trigger.events).hasSize(2);
    }
}

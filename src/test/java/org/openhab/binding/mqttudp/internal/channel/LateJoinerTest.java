/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.binding.mqttudp.internal.channel.ChannelNode.percent;
import static org.openhab.binding.mqttudp.internal.channel.Value.Word.*;

import java.util.List;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

class LateJoinerTest {
    private final ChannelNode owner = new ChannelNode();

    private List<String> answersTo(String filter) {
        owner.sent();
        owner.hear(Packet.subscribe(filter));
        owner.pass(3);
        return owner.sent();
    }

    @Test
    void anAnswerRestoresTheStateAndIsNoPressAnywhere() {
        owner.channel("switch", "topic=t", "retained=true").command(ON);
        ChannelNode bystander = new ChannelNode(owner.network);
        Probe commanding = bystander.channel("switch", "topic=t", "postCommand=true");
        Probe trigger = bystander.channel("trigger", "stateTopic=t");
        Probe late = new ChannelNode(owner.network).channel("switch", "topic=t");

        late.channel.requestState();
        owner.pass(3);

        assertThat(late.events).containsExactly("state ON");
        assertThat(commanding.events).containsExactly("state ON");
        assertThat(trigger.events).isEmpty();
    }

    @Test
    void onlyPlainStateChannelsAsk() {
        Stream.of(
                        owner.channel("switch", "stateTopic=a/+"),
                        owner.channel("switch", "topic=b", "postCommand=true"),
                        owner.channel("trigger", "stateTopic=c"),
                        owner.channel("switch", "topic=d", "requestState=false"),
                        owner.channel("switch", "topic=e"))
                .forEach(probe -> probe.channel.requestState());
        owner.pass(3);

        assertThat(owner.network.sentBy(owner.node, PacketType.SUBSCRIBE))
                .extracting(sent -> sent.packet().topic())
                .containsExactly("e");
    }

    @Test
    void theAnswerIsTheLatestValueWhoeverWroteIt() {
        Probe light = owner.channel("switch", "topic=hall/light", "retained=true");
        assertThat(answersTo("hall/#")).isEmpty();

        light.command(ON);
        owner.hear("hall/light", "OFF");

        assertThat(answersTo("hall/#")).containsExactly("hall/light=OFF");
    }

    @Test
    void republishingEndsWhenAnotherNodeWrites() {
        owner.channel("switch", "topic=t", "republishInterval=10").command(ON);

        owner.pass(25);
        assertThat(owner.sent()).containsExactly("t=ON", "t=ON", "t=ON");

        owner.hear("t", "OFF");
        owner.pass(60);
        assertThat(owner.sent()).isEmpty();
    }

    @Test
    void aReportThatDiffersWithdrawsOurValue() {
        owner.channel(
                        "dimmer",
                        "stateTopic=state",
                        "commandTopic=set",
                        "retained=true",
                        "max=254",
                        "formatBeforePublish=%d")
                .command(percent("33"));

        owner.hear("state", "84");
        assertThat(answersTo("set")).containsExactly("set=84");

        owner.hear("state", "0");
        assertThat(answersTo("set")).isEmpty();
    }

    @Test
    void stopIsNeverAnsweredOrRepublishedNorIsTheMoveBeforeIt() {
        owner.channel("rollershutter", "topic=t", "retained=true", "republishInterval=1")
                .command(DOWN, STOP);

        assertThat(answersTo("t")).isEmpty();
    }

    @Test
    void noResendOfAMoveFollowsAStopOnAnotherTopic() {
        owner.channel("rollershutter", "topic=t", "stopCommandTopic=halt", "qos=1")
                .command(DOWN, STOP);

        owner.pass(30);

        assertThat(owner.sent()).containsOnlyOnce("t=100");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.binding.mqttudp.internal.channel.ChannelNode.number;
import static org.openhab.binding.mqttudp.internal.channel.Value.Word.*;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;
import org.openhab.binding.mqttudp.internal.channel.Wiring.Profile;

/** The echo guard, given openHAB's events in orders that a real one cannot be made to show. */
class EchoGuardTest {
    private static final String ITEM = "Item";

    private final ChannelNode node = new ChannelNode();

    private Probe commanding(String type, Profile profile) {
        Probe probe = node.channel(type, "topic=t", "postCommand=true");
        probe.link(ITEM, profile);
        return probe;
    }

    private Probe following() {
        Probe probe = commanding("switch", Profile.FOLLOW);
        probe.onCommand = command -> node.echoes.itemCommanded(ITEM, command, probe.id);
        return probe;
    }

    private void report(Probe follower, Value... states) {
        for (Value state : states) {
            node.echoes.itemUpdating(ITEM, state, null, false);
            follower.command(state);
        }
    }

    private void restart(Probe probe) throws Exception {
        probe.channel.stop();
        probe.channel = new BusChannel(probe.id, node.settings("switch", "topic=t"), node.environment, probe, () -> {});
        probe.channel.start();
    }

    @Test
    void lateAndRepeatedConfirmationsAreNoNews() {
        Probe light = following();

        node.hear("t", "ON", "OFF");
        report(light, ON, OFF);
        node.pass(600);
        report(light, OFF);

        assertThat(node.sent()).isEmpty();
    }

    @Test
    void aConfirmationMayBeRounded() {
        Probe lamp = node.channel("dimmer", "topic=t", "postCommand=true", "max=254", "formatBeforePublish=%d");
        lamp.link(ITEM, Profile.FOLLOW);
        lamp.onCommand = command -> node.echoes.itemCommanded(ITEM, command, lamp.id);

        node.hear("t", "84");
        report(lamp, ChannelNode.percent("33"), ChannelNode.percent("32"));

        assertThat(node.sent()).containsExactly("t=81");
    }

    @Test
    void aDeviceThatDisobeysOrChangesIsNews() {
        Probe light = following();

        node.hear("t", "ON");
        report(light, OFF, ON);

        assertThat(node.sent()).containsExactly("t=OFF", "t=ON");
    }

    @Test
    void aConfirmationThatNeverCameSwallowsNoChange() {
        Probe light = following();

        node.hear("t", "ON", "OFF");
        report(light, OFF, ON);
        node.hear("t", "ON", "OFF");
        node.pass(3);
        report(light, ON);

        assertThat(node.sent()).containsExactly("t=ON", "t=ON");
    }

    @Test
    void theConfirmationOfAUsersEqualCommandIsSent() {
        Probe light = following();
        node.hear("t", "ON");
        report(light, ON);

        node.echoes.itemCommanded(ITEM, ON, null);
        report(light, ON);

        assertThat(node.sent()).containsExactly("t=ON");
    }

    @Test
    void aProfileMayUndoItsChangeOrNot() {
        Probe level = commanding("number", Profile.OTHER);
        level.onCommand = command -> node.echoes.itemCommanded(ITEM, number("22", ""), level.id);

        node.hear("t", "20", "20");
        level.command(number("22", ""), number("20", ""));
        assertThat(node.sent()).isEmpty();

        level.command(number("22", ""), number("20", ""));
        assertThat(node.sent()).containsExactly("t=22", "t=20");
    }

    @Test
    void whatAProfileHoldsBackSwallowsNoPress() {
        Probe light = commanding("switch", Profile.OTHER);

        node.hear("t", "ON");
        light.command(ON);

        assertThat(node.sent()).containsExactly("t=ON");
    }

    @Test
    void aLinkWithoutAnItemSwallowsNoPress() {
        Probe light = commanding("switch", Profile.DEFAULT);
        light.link("Gone", Profile.DEFAULT);
        node.wiring.missingItems.add("Gone");

        node.hear("t", "ON");
        light.command(ON, ON);

        assertThat(node.sent()).containsExactly("t=ON");
    }

    @Test
    void aValueThatReturnsAfterAnEditIsNoEchoAndALostOneSwallowsNoPress() throws Exception {
        Probe light = commanding("switch", Profile.DEFAULT);
        node.hear("t", "ON", "OFF");

        restart(light);
        light.command(ON);
        node.pass(2);
        light.command(OFF);

        assertThat(node.sent()).containsExactly("t=OFF");
    }

    @Test
    void anItemThatIsAheadOfTheChannelIsSetBackOnlyIfItsCommandNeverArrives() {
        Probe light = node.channel("switch", "topic=t");
        light.link(ITEM, Profile.DEFAULT);
        light.command(ON);

        node.echoes.itemCommanded(ITEM, OFF, null);
        node.wiring.states.put(ITEM, OFF);
        node.pass(0.5);
        assertThat(light.events).isEmpty();

        node.pass(1);
        assertThat(light.events).containsExactly("state ON");
    }

    @Test
    void aCommandThatAnEditOvertakesIsStillSent() throws Exception {
        Probe light = node.channel("switch", "topic=t");
        BusChannel before = light.channel;

        restart(light);
        before.command(ON);
        node.pass(1);

        assertThat(node.sent()).containsExactly("t=ON");
        assertThat(light.latest).isEqualTo(ON);
    }
}

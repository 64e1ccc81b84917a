/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class AutoChannelsTest {
    private static final class Channels implements AutoChannels.Thing {
        final Map<String, InferredChannel> byId = new TreeMap<>();
        final Set<String> linked = new HashSet<>();
        boolean kept;

        @Override
        public boolean hasChannel(String id) {
            return byId.containsKey(id);
        }

        @Override
        public boolean hasChannelFor(String topic) {
            return byId.values().stream().anyMatch(channel -> channel.topic().equals(topic));
        }

        @Override
        public boolean hasUnedited(InferredChannel channel) {
            return channel.equals(byId.get(channel.id()));
        }

        @Override
        public boolean isLinked(String id) {
            return linked.contains(id);
        }

        @Override
        public boolean keptInferredChannels() {
            return kept;
        }
    }

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNetwork.Node us = network.join();
    private final InetSocketAddress device = network.newAddress();
    private final TopicSurvey survey = new TopicSurvey(us.bus());
    private Channels thing = new Channels();
    private AutoChannels auto;
    private boolean hasNews;

    private void start(String... parameters) throws SettingException {
        Map<String, String> memory = auto == null ? Map.of() : auto.memory();
        if (auto != null) {
            auto.stop();
        }
        auto = new AutoChannels(
                us.bus(), "thing", AutoFilter.of(Settings.parameters(parameters)), () -> hasNews = true);
        auto.start(memory, survey);
        apply(true);
    }

    private void apply(boolean thingChanged) {
        hasNews = false;
        for (InferredChannel channel : auto.changes(thing, thingChanged)) {
            thing.byId.put(channel.id(), channel);
            thing.kept = true;
        }
    }

    private void hear(String topic, String... payloads) {
        for (String payload : payloads) {
            network.publish(device, topic, payload);
            if (hasNews) {
                apply(false);
            }
        }
    }

    private List<String> channels() {
        return thing.byId.values().stream()
                .map(channel -> channel.label() + " " + channel.inference().stored())
                .toList();
    }

    @Test
    void whatWasHeardBeforeBecomesChannelsAtOnce() throws SettingException {
        us.bus().observe(survey);
        hear("hall/temp", "20 °C", "21 °C");
        hear("den/temp", "5");
        start("autoChannels=hall/#");

        assertThat(channels()).containsExactly("temp number unit=°C");
        List<String> seeded = new ArrayList<>();
        auto.withLatest("hall/temp", payload -> seeded.add(new String(payload, UTF_8)));
        assertThat(seeded).containsExactly("21 °C");
    }

    @Test
    void aNewChannelNeverStartsWithAValueThatWeHaveReplaced() throws SettingException, RefusedException {
        us.bus().observe(survey);
        hear("hall/light", "ON");
        us.bus().publish(Publication.of("hall/light", "OFF"));
        start("autoChannels=hall/#");

        List<String> seeded = new ArrayList<>();
        auto.withLatest("hall/light", payload -> seeded.add(new String(payload, UTF_8)));
        assertThat(seeded).containsExactly("OFF");
    }

    @Test
    void anUnlinkedChannelFollowsItsPayloads() throws SettingException {
        start("autoChannels=#");
        hear("a", "1", "OFF");
        hear("b", "booting", "1", "2", "3", "4");
        hear("c", "5", "fault");
        hear("d", "", "OPEN");

        assertThat(channels()).containsExactly("a switch", "b number", "c string", "d contact");
    }

    @Test
    void aLinkedOrEditedChannelStaysAsItIs() throws SettingException {
        start("autoChannels=#");
        hear("linked", "5");
        hear("edited", "5");
        thing.linked.add("linked");
        thing.byId.compute("edited", (id, channel) -> new InferredChannel("edited", "Mine", channel.inference()));
        hear("linked", "fault");
        hear("edited", "fault");

        assertThat(channels()).containsExactly("Mine number", "linked number");
    }

    @Test
    void aDeletedChannelStaysAway() throws SettingException {
        start("autoChannels=#");
        hear("a", "1");
        thing.byId.clear();
        apply(true);
        hear("a", "2");
        start("autoChannels=#");
        hear("a", "3");

        assertThat(channels()).isEmpty();
    }

    @Test
    void aThingFromAFileGetsItsChannelsBackBeforeAnyValue() throws SettingException {
        start("autoChannels=hall/#");
        hear("hall/light", "true");
        hear("hall/t", "5 V");
        thing = new Channels();
        start("autoChannels=hall/#");

        assertThat(channels()).containsExactly("light switch off=false on=true", "t number unit=V");
    }

    @Test
    void theUsersOwnChannelForATopicIsEnough() throws SettingException {
        thing.byId.put("mine", new InferredChannel("a", "Mine", Inference.TEXT));
        start("autoChannels=#");
        hear("a", "1");

        assertThat(channels()).containsExactly("Mine string");
    }

    @Test
    void aNamedTopicNeedsNoValueUnlessALinkWaitsForItsType() throws SettingException {
        thing.linked.add("temp");
        start("autoChannels=relay\ntemp");
        assertThat(channels()).containsExactly("relay string");

        hear("temp", "20");
        hear("relay", "ON");
        assertThat(channels()).containsExactly("relay switch", "temp number");
    }

    @Test
    void takesFlatNamesFromItsHostOnly() throws SettingException {
        start("autoChannels=+", "autoChannelsFrom=" + device.getHostString());
        network.publish(network.newAddress(), "Other", "1");
        hear("Pump", "1");

        assertThat(channels()).containsExactly("Pump number");
    }

    @Test
    void stopsAtItsLimitAndSaysSoOnce() throws SettingException {
        start("autoChannels=#");
        IntStream.range(0, 2_000).forEach(i -> network.publish(device, "t" + i, "1"));
        apply(false);

        assertThat(channels()).hasSize(AutoChannels.MAX_CHANNELS);
        assertThat(us.log().warnings).singleElement().asString().contains("'t500'", "has 500 already");
    }

    @Test
    void aTopicNeverBecomesAVariableOfTheConfiguration() throws SettingException {
        start("autoChannels=#");
        hear("a/${ENV:SECRET}", "1");

        assertThat(channels()).isEmpty();
        assertThat(us.log().warnings).hasSize(1);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class DiscoveryTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNetwork.Node us = network.join();
    private final InetSocketAddress device = network.newAddress();
    private final TopicSurvey survey = new TopicSurvey(us.bus());
    private final NodeDirectory directory = new NodeDirectory(us.bus());
    private final Coverage coverage = new Coverage();
    private final Map<String, Offer> inbox = new TreeMap<>();
    private final Set<String> ignored = new HashSet<>();
    private InboxKeeper keeper = newKeeper();
    private int puts;

    private InboxKeeper newKeeper() {
        return new InboxKeeper(
                new InboxKeeper.Entries() {
                    @Override
                    public Map<String, Boolean> list() {
                        return inbox.keySet().stream().collect(Collectors.toMap(key -> key, ignored::contains));
                    }

                    @Override
                    public void put(Offer offer) {
                        puts++;
                        inbox.put(offer.key(), offer);
                        assertThat(inbox.size() - ignored.size()).isLessThanOrEqualTo(200);
                    }

                    @Override
                    public void remove(String key) {
                        inbox.remove(key);
                    }
                },
                network.clock);
    }

    @BeforeEach
    void observe() {
        us.bus().observe(survey);
        us.bus().observe(directory);
    }

    private List<String> sweep() {
        network.clock.advance(Offers.SETTLING);
        keeper.update(
                Offers.of(survey.list(), directory.list(), coverage, Instant.ofEpochMilli(network.clock.epochMillis())),
                false);
        return inbox.values().stream()
                .map(offer -> offer.label() + " " + new TreeMap<>(offer.parameters()))
                .toList();
    }

    private void announce(String id, String software, String name) {
        network.clock.advanceMillis(10);
        network.publish(device, "$SYS/conf/" + id + "/info/soft", software);
        network.publish(device, "$SYS/conf/" + id + "/node/name", name);
    }

    private void storm(int seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 6_000; i++) {
            String word = Long.toHexString(random.nextLong());
            network.publish(device, i % 2 == 0 ? word + "/x" : "$SYS/conf/" + word + "/info/soft", word);
            if (i % 2_000 == 0) {
                sweep();
            }
        }
    }

    @Test
    void offersWhatNoChannelCoversAndSendsNothing() {
        coverage.addChannel(Settings.parameters("stateTopic=den/+", "commandTopic=cmnd/den"));
        for (String topic : List.of("hall/light", "den/temp", "cmnd/den", "Pump", "$SYS/clock")) {
            network.publish(device, topic, "1");
        }

        assertThat(sweep())
                .containsExactly(
                        "Topics from 127.0.1.2 {autoChannels=[+], autoChannelsFrom=127.0.1.2}",
                        "hall {autoChannels=[hall/#]}");
        assertThat(us.bus().ledger().sent()).isZero();
    }

    @Test
    void withdrawsWhatAThingNowCoversAndNeverOffersAnExistingThing() {
        network.publish(device, "hall/light", "1");
        network.publish(device, "den/light", "1");
        assertThat(sweep()).hasSize(2);

        coverage.addThing("topic", "other", Settings.parameters("autoChannels=hall/#"));
        coverage.addThing("topic", "den", Settings.parameters());
        assertThat(sweep()).isEmpty();
    }

    @Test
    void offersANodeAndTheTopicsThatItNames() {
        announce("020404040000", "Demo", "Kitchen");
        network.publish(device, "$SYS/conf/020404040000/topic/a", "relay");
        network.publish(device, "$SYS/conf/020404040000/topic/b", "");
        network.publish(device, "$SYS/conf/020404040000/topic/c", "#");
        network.publish(device, "relay", "ON");

        assertThat(sweep()).containsExactly("Kitchen {nodeId=020404040000}", "Kitchen topics {autoChannels=[relay]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1456089d-17fa-41dc-9181-9762d816687%d", "0200AABBCCDD:1A3B5C7D9E%d", "boot%d"})
    void aNodeWhoseIdChangesStaysOneEntryAndThenOneThing(String idFormat) {
        for (int start = 0; start < 3; start++) {
            announce(idFormat.formatted(start), "Demo", "Kitchen");
            assertThat(sweep()).singleElement().asString().startsWith("Kitchen {address=127.0.1.2");
        }

        coverage.addThing(
                "node", "mine", new Parameters(inbox.values().iterator().next().parameters()));
        announce(idFormat.formatted(4), "Demo", "Kitchen");
        assertThat(sweep()).isEmpty();
    }

    @Test
    void nodesSideBySideOnOneHostStayApart() {
        for (int round = 0; round < 2; round++) {
            announce(new UUID(0, 1).toString(), "Demo", "A");
            announce(new UUID(0, 2).toString(), "Demo", "B");
            announce(new UUID(0, 3).toString(), "Other", "C");
            announce("left", "Bridge", "D");
            announce("right", "Bridge", "D");
        }

        assertThat(sweep())
                .containsExactlyInAnyOrder(
                        "A {address=127.0.1.2, nodeName=A, software=Demo}",
                        "B {address=127.0.1.2, nodeName=B, software=Demo}",
                        "C {address=127.0.1.2, software=Other}",
                        "D {nodeId=left}",
                        "D {nodeId=right}");
    }

    @Test
    void aStormIsBoundedAndRealDevicesAreFoundBeforeAndAfter() {
        for (int round = 0; round < 2; round++) {
            network.publish(device, "before/temp", "1");
            announce("020404040000", "Demo", "Before");
            sweep();
        }
        network.publish(device, "once/temp", "1");
        sweep();
        storm(1);
        assertThat(survey.list()).hasSize(TopicSurvey.CAPACITY + 1);
        assertThat(directory.list()).hasSize(257);
        assertThat(puts).isLessThan(250);

        sweep();
        network.publish(device, "after/temp", "1");
        announce("020404040001", "Demo", "After");
        sweep();
        assertThat(inbox)
                .hasSize(200)
                .containsKeys("topic:before", "topic:once", "topic:after", "node:020404040000", "node:020404040001");
    }

    @Test
    void entriesFromBeforeARestartCountTowardsTheLimit() {
        storm(1);
        keeper = newKeeper();
        storm(2);

        assertThat(inbox).hasSize(200);
    }

    @Test
    void anIgnoredEntryIsNotPushedOut() {
        network.publish(device, "hall/light", "1");
        sweep();
        ignored.add("topic:hall");
        storm(1);

        assertThat(inbox).containsKey("topic:hall");
    }

    @Test
    void whatIsNoLongerHeardExpires() {
        network.publish(device, "once/a", "1");
        network.publish(device, "often/a", "1");
        sweep();
        network.publish(device, "often/a", "1");

        network.clock.advance(Duration.ofHours(1));
        assertThat(sweep()).containsExactly("often {autoChannels=[often/#]}");
        network.clock.advance(Duration.ofHours(23));
        assertThat(sweep()).isEmpty();
    }

    @Test
    void aRemovedEntryReturnsOnlyWhenItIsHeardAgain() {
        network.publish(device, "hall/light", "1");
        sweep();
        inbox.clear();
        assertThat(sweep()).isEmpty();

        network.publish(device, "hall/light", "1");
        assertThat(sweep()).hasSize(1);
    }

    @Test
    void withAKeyOnlySignedTrafficCounts() throws RefusedException {
        network.restart(us, "key=secret");
        network.publish(device, "plain/a", "1");
        announce("020404040000", "Demo", "Plain");
        network.join("key=other").bus().publish(Publication.of("foreign/a", "1"));
        network.join("key=secret").bus().publish(Publication.of("signed/a", "1"));

        assertThat(sweep()).containsExactly("signed {autoChannels=[signed/#]}");
    }
}

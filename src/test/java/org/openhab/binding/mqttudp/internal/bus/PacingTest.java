/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

class PacingTest extends SimulatedBusTest {
    @Test
    void aBurstOfTwentyGoesAtOnceAndThenTenASecondInOrder() {
        IntStream.range(0, 100).forEach(i -> publish("a", "" + i, 0));
        assertThat(published()).hasSize(20);

        clock.advanceMillis(1_000);
        assertThat(published()).hasSize(30);

        clock.advanceMillis(7_000);
        assertThat(published())
                .isEqualTo(IntStream.range(0, 100).mapToObj(i -> "a=" + i).toList());
        assertThat(outcomes).hasSize(100).containsOnly(Outcome.SENT);
    }

    @Test
    void aRateOfZeroIsUnlimited() {
        network.restart(node, "sendRate=0");

        IntStream.range(0, 5_000).forEach(i -> publish("a", "ON", 0));

        assertThat(published()).hasSize(5_000);
    }

    @Test
    void waitingCommandsKeepTheirOrderAcrossTopics() {
        useUpTheBurst();
        List<String> sequence = List.of("a=1", "a=1", "b=1", "c=1", "a=2", "b=2");

        sequence.forEach(step -> publish(step.substring(0, 1), step.substring(2), 0));
        clock.advanceMillis(1_000);

        assertThat(published()).isEqualTo(sequence);
    }

    @Test
    void aChattyTopicNeitherDelaysNorLocksOutTheOthers() {
        useUpTheBurst();
        IntStream.range(0, 5_000).forEach(i -> publish("meter", "" + i, 0));

        publish("light", "ON", 0);
        clock.advanceMillis(1_000);
        assertThat(published()).contains("light=ON");

        clock.advance(Duration.ofMinutes(2));
        List<Integer> values = published().stream()
                .filter(text -> text.startsWith("meter="))
                .map(text -> Integer.valueOf(text.substring(6)))
                .toList();
        assertThat(values).hasSize(999).isSorted().endsWith(4_999);
        assertThat(dropped(DropReason.SUPERSEDED)).isEqualTo(4_001);
        assertThat(node.log().warnings).singleElement().asString().contains("'meter'", "sendRate");
    }

    @Test
    void aQueueFullOfDistinctTopicsRefusesTheNext() {
        useUpTheBurst();
        IntStream.range(0, 1_000).forEach(i -> publish("t" + i, "x", 0));

        assertThatThrownBy(() -> bus.publish(Publication.of("more", "x")))
                .hasMessageContainingAll("'more'", "sendRate");
        assertThatThrownBy(bus::ping).isInstanceOf(RefusedException.class);
        assertThat(dropped(DropReason.SEND_QUEUE_FULL)).isEqualTo(2);
    }

    @Test
    void upkeepLeavesTheBurstToCommands() throws RefusedException {
        for (int i = 0; i < 200; i++) {
            bus.requestState("state/" + i);
            bus.republish("value/" + i, () -> new byte[] {'1'});
            bus.relay(Publication.of("broker/" + i, "1"));
        }
        clock.advanceMillis(2_950);
        assertThat(network.traffic)
                .map(sent -> sent.packet().topic().split("/")[0])
                .hasSize(30)
                .contains("state", "value", "broker");

        IntStream.range(0, 19).forEach(i -> publish("light/" + i, "ON", 0));

        assertThat(outcomes).hasSize(19);
    }

    @Test
    void aHeartbeatGoesAheadOfWaitingCommands() {
        useUpTheBurst();
        publish("light", "ON", 0);
        publish(Publication.of("heartbeat", "1").in(Lane.HEARTBEAT));
        clock.advanceMillis(200);

        assertThat(published()).containsExactly("heartbeat=1", "light=ON");
    }

    @Test
    void anotherNodesValueCancelsOursThatStillWait() {
        useUpTheBurst();
        IntStream.range(0, 20).forEach(i -> publish("a", "old", 0));

        network.publish(peer, "a", "new");
        publish("a", "newer", 0);
        clock.advanceMillis(5_000);

        assertThat(published()).containsExactly("a=newer");
        assertThat(dropped(DropReason.SUPERSEDED)).isEqualTo(20);
    }

    @Test
    void aRepeatOfTheOldValueCancelsNothingButAChangeDoes() {
        List<String> heard = new ArrayList<>();
        node.bus()
                .subscribe(
                        new TopicFilter("plc/+"),
                        message -> heard.add(message.topic() + "=" + new String(message.payload(), UTF_8)));
        network.publish(peer, "plc/pump", "0");
        network.publish(peer, "plc/valve", "0");
        useUpTheBurst();
        publish("plc/pump", "1", 0);
        publish("plc/valve", "1", 0);
        heard.clear();

        network.publish(peer, "plc/pump", "0");
        network.publish(peer, "plc/valve", "2");
        clock.advanceMillis(5_000);
        network.publish(peer, "plc/pump", "0");

        assertThat(published()).containsExactly("plc/pump=1");
        assertThat(heard).containsExactly("plc/valve=2", "plc/pump=0");
    }

    @Test
    void noMixOfLanesPutsAnOlderValueAfterANewerOne() {
        Random random = new Random(3);
        Map<String, Integer> newest = new HashMap<>();
        for (int i = 0; i < 3_000; i++) {
            String topic = "t" + random.nextInt(4);
            Lane lane = Lane.values()[i / 50 % 2 == 0 ? 1 + random.nextInt(4) : 1 + i / 100 % 4];
            publish(Publication.of(topic, "" + i)
                    .withQos(random.nextInt(2))
                    .in(lane)
                    .then(outcomes::add));
            newest.put(topic, i);
            clock.advanceMillis(random.nextInt(40));
        }
        clock.advance(Duration.ofMinutes(5));

        newest.forEach((topic, last) -> assertThat(published())
                .filteredOn(text -> text.startsWith(topic))
                .map(text -> Integer.valueOf(text.substring(3)))
                .isSorted()
                .endsWith(last));
        assertThat(outcomes).hasSize(3_000);
        assertThat(clock.pendingTimers()).as("only the network check").isOne();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;

/** Many messages over a network that loses, duplicates and reorders, on a manual clock. */
class DeliverySimulationTest {
    private static final int MESSAGES = 100_000;

    private final SimulatedNetwork network = new SimulatedNetwork(4);
    private final Random random = new Random(4);
    private final Outcome[] outcomes = new Outcome[MESSAGES];
    private final int[] arrivals = new int[MESSAGES];
    private final Map<String, Integer> latest = new HashMap<>();
    private int olderAfterNewer;

    /** One command a second with default settings; no topic is written again while its resends last. */
    @ParameterizedTest
    @CsvSource({"0.3, 10, key=secret", "0.5, 100, key="})
    void commandsArriveOnceDespiteLoss(double loss, int mayMiss, String key) throws RefusedException {
        Node sender = run(loss, 50, 1_000, key);

        long missing = IntStream.of(arrivals).filter(count -> count == 0).count();
        System.out.printf(
                Locale.ROOT,
                "loss %.1f, %s: %d missing, %d unacknowledged, %.2f copies each%n",
                loss,
                key,
                missing,
                sender.bus().ledger().dropped(DropReason.UNACKNOWLEDGED),
                sender.bus().ledger().sent() / (double) MESSAGES);
        assertThat(missing).isLessThanOrEqualTo(mayMiss);
        assertThat(count(Outcome.SUPERSEDED)).isZero();
    }

    /** Commands that are given at once share the send rate with their resends. */
    @ParameterizedTest
    @CsvSource({"0.3, 50, 0.9999", "0.5, 30, 0.999"})
    void aSceneArrivesAtTheDefaultRate(double loss, int commands, double mustArrive) throws RefusedException {
        network.loss = loss;
        Node sender = network.join();
        Inbox inbox = Inbox.on(network.join().bus(), "#");
        for (int scene = 0; scene < 200; scene++) {
            for (int i = 0; i < commands; i++) {
                sender.bus().publish(Publication.of("t/" + i, "ON").withQos(1));
            }
            network.clock.advance(Duration.ofMinutes(1));
        }

        assertThat(inbox.messages.size() / (200.0 * commands)).isBetween(mustArrive, 1.0);
    }

    @Test
    void quickChangesNeverEndOnAnOlderValue() throws RefusedException {
        Node sender = run(0.3, 5, 10, "sendRate=0");

        assertThat(count(Outcome.SUPERSEDED)).isPositive();
        assertThat(latest.values()).allMatch(value -> value >= MESSAGES - 5).hasSize(5);
        assertThat(sender.bus().ledger().dropped(DropReason.SUPERSEDED)).isEqualTo(count(Outcome.SUPERSEDED));
    }

    @Test
    void severalWritersOfOneTopicSendOnePacketForEachChangeAndAgree() throws RefusedException {
        network.maxDelay = Duration.ofMillis(5);
        List<Node> nodes = Stream.generate(network::join).limit(5).toList();
        List<Inbox> inboxes =
                nodes.stream().map(node -> Inbox.on(node.bus(), "light")).toList();
        List<String> changes = new ArrayList<>();
        for (int i = 0; i < 2_000; i++) {
            changes.add(random.nextBoolean() ? "ON" : "OFF");
            nodes.get(random.nextInt(5)).bus().publish(Publication.of("light", changes.get(i)));
            network.clock.advanceMillis(random.nextInt(6, 100));
        }

        assertThat(network.traffic).hasSameSizeAs(changes);
        assertThat(inboxes).allSatisfy(inbox -> assertThat(inbox.payloads()).isEqualTo(changes));
    }

    private Node run(double loss, int topics, long gapMillis, String setting) throws RefusedException {
        network.loss = loss;
        network.duplication = 0.1;
        network.maxDelay = Duration.ofMillis(200);
        Node sender = network.join(setting);
        network.join(setting).bus().subscribe(new TopicFilter("#"), this::arrived);
        for (int i = 0; i < MESSAGES; i++) {
            int id = i;
            sender.bus()
                    .publish(
                            Publication.of("t/" + i % topics, "" + i).withQos(1).then(end -> outcomes[id] = end));
            network.clock.advanceMillis(gapMillis);
            network.traffic.clear();
        }
        network.clock.advance(Duration.ofMinutes(1));

        assertThat(IntStream.of(arrivals).max().orElseThrow())
                .as("times that a message acted")
                .isOne();
        assertThat(olderAfterNewer).isZero();
        assertThat(count(null)).as("messages without an outcome").isZero();

        assertThat(IntStream.range(0, MESSAGES).filter(i -> arrivals[i] == 0 && outcomes[i] == Outcome.ACKNOWLEDGED))
                .as("lost but not reported")
                .isEmpty();
        assertThat(sender.bus().ledger().dropped(DropReason.UNACKNOWLEDGED)).isEqualTo(count(Outcome.UNACKNOWLEDGED));
        return sender;
    }

    private void arrived(Message message) {
        int id = Integer.parseInt(new String(message.payload(), UTF_8));
        arrivals[id]++;
        Integer before = latest.put(message.topic(), id);
        if (before != null && before > id) {
            olderAfterNewer++;
        }
    }

    private long count(Outcome wanted) {
        return Stream.of(outcomes).filter(outcome -> outcome == wanted).count();
    }
}

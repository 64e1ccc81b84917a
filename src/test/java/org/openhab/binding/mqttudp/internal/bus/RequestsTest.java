/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.binding.mqttudp.internal.bus.Message.Kind.ANSWER;
import static org.openhab.binding.mqttudp.internal.bus.Message.Kind.LIVE;

import java.util.stream.IntStream;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;

class RequestsTest extends SimulatedBusTest {
    @Test
    void aRequestGetsAFlaggedAnswerForEachMatchingTopicThatHasAValue() {
        Stream.of("a/1", "a/2", "b", "$SYS/x").forEach(topic -> bus.serve(topic, () -> new byte[] {'x'}));
        bus.serve("a/silent", () -> null);
        bus.serve("a/closed", () -> new byte[] {'x'}).close();
        Node asker = network.join();
        Inbox inbox = Inbox.on(asker.bus(), "#");

        network.send(peer, Packet.subscribe("b"));
        network.send(peer, Packet.subscribe("+/#"));
        clock.advanceMillis(1_000);

        assertThat(published()).containsExactly("b=x", "a/1=x", "a/2=x", "b=x");
        assertThat(inbox.kinds()).hasSize(4).containsOnly(ANSWER);
    }

    @Test
    void anAnswerHoldsTheValueOfTheMomentItIsSent() {
        byte[][] value = {{'1'}};
        bus.serve("a", () -> value[0]);
        useUpTheBurst();

        network.send(peer, Packet.subscribe("a"));
        network.send(peer, Packet.subscribe("a"));
        value[0] = new byte[] {'2'};
        clock.advanceMillis(5_000);

        assertThat(published()).containsExactly("a=2");
    }

    @Test
    void aStormOfOtherTopicsDoesNotMakeAPressOfAnAnswer() {
        Inbox inbox = Inbox.on(bus, "light");
        bus.subscribe(new TopicFilter("storm/#"), message -> {});
        for (int i = 0; i < 4 * Router.MAX_CACHED_TOPICS; i++) {
            if (i % Router.MAX_CACHED_TOPICS == 0) {
                network.publish(peer, "light", "ON");
            }
            network.publish(peer, "storm/" + i, "x");
        }

        network.send(peer, Packet.subscribe("light"));
        network.publish(peer, "light", "ON");

        assertThat(inbox.kinds()).containsExactly(LIVE, LIVE, LIVE, LIVE, ANSWER);
    }

    @Test
    void anAnswerThatWouldHarmAPeerIsWithheld() {
        bus.serve("a", () -> new byte[] {(byte) 0xff});

        network.send(peer, Packet.subscribe("a"));

        assertThat(published()).isEmpty();
        assertThat(dropped(DropReason.UNSAFE)).isOne();
    }

    @Test
    void afterARequestEachSendersFirstUnchangedValueIsAnAnswer() throws RefusedException {
        Inbox inbox = Inbox.on(bus, "a");
        network.publish(peer, "a", "ON");

        bus.request(new TopicFilter("a"));
        network.publish(peer, "a", "ON");
        network.publish(network.newAddress(), "a", "ON");
        network.publish(peer, "a", "ON");

        assertThat(inbox.kinds()).containsExactly(LIVE, ANSWER, ANSWER, LIVE);
    }

    @ParameterizedTest
    @CsvSource({"'#', 2000, ON, ANSWER", "'#', 2001, ON, LIVE", "a, 0, OFF, LIVE", "b, 0, ON, LIVE"})
    void anotherNodesRequestCountsToo(String filter, long later, String value, Message.Kind expected) {
        Inbox inbox = Inbox.on(bus, "a");
        network.publish(peer, "a", "ON");

        network.send(network.newAddress(), Packet.subscribe(filter));
        clock.advanceMillis(later);
        network.publish(peer, "a", value);

        assertThat(inbox.kinds()).containsExactly(LIVE, expected);
    }

    @Test
    void aStateIsAskedForOnceAndOnlyIfItIsStillMissingAndSafeToAskFor() {
        Inbox.on(bus, "#");
        useUpTheBurst();
        Stream.of("missing", "missing", "heard", "slash/", "x".repeat(125)).forEach(bus::requestState);
        clock.advanceMillis(1);

        network.publish(peer, "heard", "1");
        clock.advanceMillis(5_000);

        assertThat(network.sentBy(node, PacketType.SUBSCRIBE))
                .map(sent -> sent.packet().topic())
                .containsExactly("missing");
    }

    @Test
    void aPingIsAnsweredAheadOfALongLineOfAnswers() {
        IntStream.range(0, 500).forEach(i -> bus.republish("t" + i, () -> new byte[] {'x'}));

        network.send(peer, Packet.PINGREQ);
        clock.advanceMillis(200);

        assertThat(network.sentBy(node, PacketType.PINGRESP)).singleElement().satisfies(answer -> {
            assertThat(answer.datagram()).asHexString().isEqualTo("D000");
            assertThat(answer.to()).isNull();
        });
    }

    @Test
    void aFloodOfPingsAndRequestsIsAnsweredWithinTheRateAndDelaysNoCommand() {
        IntStream.range(0, 100).forEach(i -> bus.serve("t/" + i, () -> new byte[] {'x'}));
        for (int i = 0; i < 5_000; i++) {
            network.send(peer, Packet.PINGREQ);
            network.send(peer, Packet.subscribe(i % 2 == 0 ? "#" : i + "/#"));
            clock.advanceMillis(1);
        }
        assertThat(bus.ledger().sent()).isBetween(50L, 51L);
        assertThat(dropped(DropReason.OVERLOAD)).isPositive();

        publish("light", "ON", 0);

        assertThat(published()).endsWith("light=ON");
    }
}

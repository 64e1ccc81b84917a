/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

class RoutingTest extends SimulatedBusTest {
    private final Random random = new Random(47);

    @Test
    void theRouterAgreesWithTheFiltersWhileTheyComeAndGo() {
        Router router = new Router(new AnswerDetector());
        Map<Subscriber, TopicFilter> filters = new LinkedHashMap<>();
        int matches = 0;
        for (int i = 0; i < 3_000; i++) {
            if (filters.size() > 30) {
                Subscriber oldest = filters.keySet().iterator().next();
                router.remove(filters.remove(oldest), oldest);
            }
            Subscriber subscriber = new Inbox();
            filters.put(subscriber, new TopicFilter(levels("a", "", "$s", "+") + pick("a", "+", "#")));
            router.add(filters.get(subscriber), subscriber);
            String topic = levels("a", "b", "", "$s") + pick("a", "b", "$s");

            Set<Subscriber> expected = new HashSet<>(filters.keySet());
            expected.removeIf(candidate -> !filters.get(candidate).matches(topic));

            assertThat(Set.of(router.routeOf(topic).subscribers())).as(topic).isEqualTo(expected);
            matches += expected.size();
        }
        assertThat(matches).isGreaterThan(3_000);
    }

    @Test
    void aSubscriberGetsAMessageOnceUntilItsLastFilterIsClosed() {
        Inbox inbox = new Inbox();
        Registration exact = bus.subscribe(new TopicFilter("a/b"), inbox);
        Registration wildcard = bus.subscribe(new TopicFilter("a/#"), inbox);

        network.publish(peer, "a/b", "1");
        wildcard.close();
        wildcard.close();
        network.publish(peer, "a/b", "2");
        exact.close();
        network.publish(peer, "a/b", "3");

        assertThat(inbox.payloads()).containsExactly("1", "2");
        assertThat(inbox.messages.get(0).sender()).isEqualTo(peer);
        assertThat(published()).isEmpty();
    }

    @Test
    void whatWeSendReachesOurOtherSubscribersButNotItsAuthor() {
        Inbox author = Inbox.on(bus, "a");
        Inbox other = Inbox.on(bus, "a");

        publish(Publication.of("a", "ON").by(author));
        clock.runDue();

        assertThat(author.messages).isEmpty();
        assertThat(other.kinds()).containsExactly(Message.Kind.OWN);
        assertThat(network.traffic.get(0).datagram()).asHexString().isEqualTo("30050001614F4E");
    }

    @Test
    void aRefusedValueReachesNobodyUnlessItWasRelayed() {
        Inbox inbox = Inbox.on(bus, "a");
        Publication tooLong = Publication.of("a", "x".repeat(125));

        assertThat(bus.isSafe(tooLong)).isFalse();
        assertThatThrownBy(() -> bus.publish(tooLong)).hasMessageContainingAll("'a'", "126 bytes", "longPackets");
        assertThat(inbox.messages).isEmpty();
        assertThatThrownBy(() -> bus.relay(tooLong)).isInstanceOf(RefusedException.class);

        assertThat(inbox.kinds()).containsExactly(Message.Kind.LIVE);
        assertThat(network.traffic).isEmpty();
        assertThat(dropped(DropReason.TOO_LONG)).isEqualTo(2);
        assertThat(node.log().warnings).hasSize(1);

        network.restart(node, "longPackets=true");
        assertThat(bus.isSafe(tooLong)).isTrue();
        publish(tooLong);
        assertThat(published()).hasSize(1);
    }

    @Test
    void aValuePublishedInResponseComesSecondForEverySubscriber() {
        bus.subscribe(new TopicFilter("a"), message -> {
            if (message.kind() == Message.Kind.LIVE) {
                publish("a", "response", 0);
            }
        });
        Inbox later = Inbox.on(bus, "a");

        network.publish(peer, "a", "cause");

        assertThat(later.payloads()).containsExactly("cause", "response");
    }

    @Test
    void aValuePublishedByAnOutcomeComesSecond() {
        Inbox inbox = Inbox.on(bus, "a");

        publish(Publication.of("a", "1").then(outcome -> publish("a", "2", 0)));
        clock.runDue();

        assertThat(inbox.payloads()).containsExactly("1", "2");
        assertThat(published()).containsExactly("a=1", "a=2");
    }

    @Test
    void brokenPacketsAreCountedNamedOnceAndStopNothing() {
        Inbox inbox = Inbox.on(bus, "#");
        for (int i = 0; i < 2; i++) {
            network.send(peer, new byte[] {0x30, 0x7f});
            network.publish(peer, "a/#", "");
            network.send(peer, Packet.subscribe("a/#/b"));
        }
        network.publish(peer, "a", "1");

        assertThat(inbox.payloads()).containsExactly("1");
        assertThat(bus.ledger().received()).isEqualTo(7);
        assertThat(bus.ledger().drops())
                .isEqualTo(Map.of(DropReason.MALFORMED, 2L, DropReason.WILDCARD_TOPIC, 2L, DropReason.BAD_FILTER, 2L));
        assertThat(node.log().warnings).hasSize(3).allMatch(warning -> warning.contains(peer.getHostString()));
    }

    @Test
    void peersAndTopicsShowWhenTheyWereLastHeard() {
        HeardTopics heard = new HeardTopics(bus, 2);
        bus.observe(heard);
        InetSocketAddress other = network.newAddress();
        network.publish(peer, "c", "1");
        network.publish(other, "b", "2");
        network.publish(peer, "a", "3");
        clock.advanceMillis(1_500);
        network.publish(peer, "a", "4");
        Instant then = Instant.ofEpochMilli(clock.epochMillis());
        clock.advanceMillis(9_000);

        assertThat(bus.peers())
                .containsExactly(
                        new Peers.Peer(other.getAddress(), 1, then.minusMillis(1_500)),
                        new Peers.Peer(peer.getAddress(), 3, then));
        assertThat(heard.list())
                .map(entry -> entry.topic() + "=" + new String(entry.payload(), UTF_8) + " x" + entry.messages())
                .containsExactly("a=4 x2", "b=2 x1");
    }

    private String levels(String... names) {
        return Stream.generate(() -> pick(names) + "/").limit(random.nextInt(4)).collect(Collectors.joining());
    }

    private String pick(String... names) {
        return names[random.nextInt(names.length)];
    }
}

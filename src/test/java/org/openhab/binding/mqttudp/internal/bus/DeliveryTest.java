/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Sent;

class DeliveryTest extends SimulatedBusTest {
    @Test
    void aCommandWhoseFirstCopyAndFirstAckAreLostActsOnce() {
        Node device = network.join();
        Inbox inbox = Inbox.on(device.bus(), "light");
        Set<PacketType> seen = new HashSet<>();
        network.lost = sent -> seen.add(sent.packet().type());

        publish("light", "ON", 1);
        clock.advanceMillis(80);
        assertThat(inbox.payloads()).containsExactly("ON");
        clock.advanceMillis(30_000);

        assertThat(inbox.payloads()).containsExactly("ON");
        assertThat(published()).hasSize(3);
        assertThat(network.sentBy(device, PacketType.PUBACK))
                .map(Sent::to)
                .containsExactly(node.address(), node.address());
        assertThat(outcomes).containsExactly(Outcome.ACKNOWLEDGED);
    }

    @Test
    void resendsBackOffWithJitterForTwentySecondsAndAreThenReported() {
        List<String> reported = new ArrayList<>();
        bus.observe(new Observer() {
            @Override
            public void unacknowledged(String topic) {
                reported.add(topic);
            }
        });

        publish("light", "ON", 2);
        clock.advanceMillis(19_999);
        assertThat(outcomes).isEmpty();
        clock.advanceMillis(60_000);

        List<Sent> copies = network.traffic;
        List<Long> gaps = IntStream.range(1, copies.size())
                .mapToObj(i -> (copies.get(i).atNanos() - copies.get(i - 1).atNanos()) / 1_000_000)
                .toList();
        assertThat(gaps).hasSizeBetween(22, 32);
        assertThat(gaps.get(0)).isBetween(60L, 80L);
        assertThat(gaps.subList(7, gaps.size())).allMatch(gap -> gap >= 750 && gap <= 1_000);
        assertThat(Set.copyOf(gaps)).hasSizeGreaterThan(15);
        assertThat(gaps.stream().mapToLong(gap -> gap).sum()).isLessThan(20_000);
        assertThat(copies)
                .allMatch(copy -> Arrays.equals(copy.datagram(), copies.get(0).datagram()));
        assertThat(copies.get(0).packet().qos()).isOne();
        assertThat(copies.get(0).packet().number()).isGreaterThan(4_095);
        assertThat(outcomes).containsExactly(Outcome.UNACKNOWLEDGED);
        assertThat(reported).containsExactly("light");
        assertThat(dropped(DropReason.UNACKNOWLEDGED)).isOne();
        assertThat(node.log().warnings).singleElement().asString().contains("'light'", "qos=0");
    }

    @Test
    void onlyAnAckWithOurNumberStopsTheResends() {
        publish("light", "ON", 1);
        long number = network.traffic.get(0).packet().number();

        network.send(peer, Packet.puback(1, number + 1));
        network.send(peer, Packet.puback(1, Packet.ABSENT));
        assertThat(outcomes).isEmpty();
        network.send(peer, Packet.puback(0, number));
        network.send(peer, Packet.puback(1, number));
        clock.advanceMillis(30_000);

        assertThat(outcomes).containsExactly(Outcome.ACKNOWLEDGED);
        assertThat(published()).hasSize(1);
    }

    @Test
    void aNewerValueCancelsTheResendsWhoeverWritesIt() {
        publish("ours", "ON", 1);
        publish("theirs", "ON", 1);

        publish("ours", "OFF", 0);
        network.publish(peer, "theirs", "OFF");
        clock.advanceMillis(30_000);

        assertThat(published()).containsExactly("ours=ON", "theirs=ON", "ours=OFF");
        assertThat(outcomes).containsExactly(Outcome.SUPERSEDED, Outcome.SENT, Outcome.SUPERSEDED);
    }

    @Test
    void cancellingATopicEndsItsResendsOnly() {
        publish("blind", "UP", 1);
        publish("light", "ON", 1);

        bus.cancel("blind");
        clock.advanceMillis(80);

        assertThat(published()).containsExactly("blind=UP", "light=ON", "light=ON");
        assertThat(outcomes).containsExactly(Outcome.SUPERSEDED);
    }

    @Test
    void neitherACopyNorAnAnswerCancelsOrOverwritesOurValue() {
        Inbox inbox = Inbox.on(bus, "light");
        network.send(peer, packet("light", "OFF", 1, 5_000));
        publish("light", "ON", 1);

        network.send(peer, packet("light", "OFF", 1, 5_000));
        network.send(peer, Packet.publish("light", "OFF".getBytes(UTF_8), 0, true));

        assertThat(inbox.payloads()).containsExactly("OFF", "ON");
        assertThat(outcomes).isEmpty();
    }

    @Test
    void aThousandMessagesAtMostAwaitTheirAcks() {
        network.restart(node, "sendRate=0");

        IntStream.range(0, 1_500).forEach(i -> publish("t" + i, "x", 1));
        assertThat(outcomes).hasSize(500);
        bus.stop();

        assertThat(outcomes).hasSize(1_500).containsOnly(Outcome.UNACKNOWLEDGED);
        assertThat(clock.pendingTimers()).isZero();
    }

    @Test
    void waitingPayloadsTakeEightMegabytesAtMost() {
        network.restart(node, "sendRate=0", "longPackets=true");
        String payload = "x".repeat(60_000);
        IntStream.range(0, (8 << 20) / 60_000).forEach(i -> publish("t" + i, payload, 1));

        assertThatThrownBy(() -> bus.publish(Publication.of("more", payload))).hasMessageContaining("queue is full");

        clock.advanceMillis(20_000);
        publish("more", payload, 0);
        assertThat(outcomes).endsWith(Outcome.SENT);
    }

    @ParameterizedTest
    @CsvSource({"sender, 2, true", "broadcast, 2, false", "off, 0, false"})
    void eachCopyIsAcknowledgedWhereTheSettingSays(String setting, int acks, boolean unicast) {
        network.restart(node, "acknowledge=" + setting);
        Inbox inbox = Inbox.on(bus, "a");

        network.send(peer, packet("a", "1", 2, 7));
        network.send(peer, packet("a", "1", 2, 7));

        assertThat(inbox.messages).hasSize(1);
        assertThat(network.sentBy(node, PacketType.PUBACK)).hasSize(acks).allSatisfy(ack -> {
            assertThat(ack.datagram()).asHexString().isEqualTo("4400720400000007");
            assertThat(ack.to()).isEqualTo(unicast ? peer : null);
        });
    }

    @Test
    void onlyNumberedMessagesWithQosThatWeConsumeAreAcknowledged() {
        Inbox.on(bus, "ours");
        bus.observe(new Observer() {});
        bus.subscribe(new TopicFilter("watched"), new Subscriber() {
            @Override
            public void accept(Message message) {}

            @Override
            public boolean acknowledges(String topic) {
                return false;
            }
        });

        network.send(peer, packet("ours", "1", 0, 1));
        network.send(peer, packet("ours", "2", 1, Packet.ABSENT));
        network.send(peer, packet("watched", "3", 1, 2));
        network.send(peer, packet("foreign", "4", 1, 3));

        assertThat(network.sentBy(node, PacketType.PUBACK)).isEmpty();
    }
}

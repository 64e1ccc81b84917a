/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Node;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork.Sent;

class KeysTest extends SimulatedBusTest {
    private static final String KEY = "correct horse";

    private final Inbox inbox = Inbox.on(bus, "#");

    @BeforeEach
    void setKey() {
        network.restart(node, "key=" + KEY);
    }

    @AfterEach
    void theKeyIsNeverLogged() {
        assertThat(node.log().warnings).noneMatch(warning -> warning.contains(KEY));
    }

    @Test
    void nodesWithOneKeyTalkAndEveryPacketCarriesNumberTimeAndSignature() throws RefusedException {
        Node other = network.join("key=" + KEY, "requireTimestamp=true");
        Inbox theirs = Inbox.on(other.bus(), "a");

        publish("a", "ON", 0);
        publish("a", "ON", 1);
        bus.request(new TopicFilter("a"));
        bus.ping();
        clock.advanceMillis(1_000);

        assertThat(theirs.payloads()).containsExactly("ON", "ON");
        assertThat(outcomes).containsExactly(Outcome.SENT, Outcome.ACKNOWLEDGED);
        assertThat(network.traffic).map(sent -> sent.packet().type()).containsOnly(PacketType.values());
        assertThat(network.traffic)
                .allMatch(sent -> sent.packet().number() > 4_095
                        && sent.packet().sentAt() > 0
                        && new Signer(KEY).verifies(sent.packet(), sent.datagram(), sent.datagram().length));
    }

    @Test
    void forgeriesNeitherActNorCancelNorAcknowledgeNorAsk() {
        bus.serve("served", () -> new byte[] {'x'});
        publish("a", "ours", 1);
        long number = network.traffic.get(0).packet().number();

        for (Packet forged :
                List.of(packet("a", "theirs", 1, 9), Packet.puback(1, number), Packet.subscribe("served"))) {
            byte[] altered = signed(forged, 0);
            altered[0] ^= 1;
            network.send(peer, forged);
            network.send(peer, PacketEncoder.encode(forged, new Signer("another")));
            network.send(peer, altered);
        }

        assertThat(inbox.payloads()).containsExactly("ours");
        assertThat(outcomes).isEmpty();
        assertThat(bus.ledger().sent()).isOne();
        assertThat(bus.peers()).isEmpty();
        assertThat(bus.ledger().drops()).isEqualTo(Map.of(DropReason.UNSIGNED, 3L, DropReason.WRONG_SIGNATURE, 6L));
        assertThat(node.log().warnings).hasSize(2).allMatch(warning -> warning.contains("Give that node the key"));
    }

    @Test
    void aReplayChangesNothingFromAnyAddressAtAnyTime() {
        byte[] on = signed(packet("a", "ON", 0, 0), 59_000);
        network.send(peer, on);
        network.send(peer, signed(packet("a", "OFF", 0, 1), 59_001));

        for (int second = 0; second < 200; second++) {
            network.send(second % 2 == 0 ? peer : network.newAddress(), on);
            network.send(peer, signed(Packet.PINGRESP, 0));
            clock.advanceMillis(1_000);
        }

        assertThat(inbox.payloads()).containsExactly("ON", "OFF");
        assertThat(bus.ledger().drops()).isEqualTo(Map.of(DropReason.REPLAYED, 120L, DropReason.CLOCK_SKEW, 80L));
    }

    @Test
    void aReplayOfOurOwnChangesNothingEvenAfterOurSettingsChange() {
        publish("a", "ON", 0);
        byte[] ours = network.traffic.get(0).datagram();

        network.send(peer, ours);
        network.restart(node, "key=new", "previousKey=" + KEY);
        network.send(peer, ours);

        assertThat(inbox.kinds()).containsExactly(Message.Kind.OWN);
        assertThat(dropped(DropReason.REPLAYED)).isEqualTo(2);
    }

    @Test
    void aSignedResendIsAcknowledgedAgain() {
        byte[] command = signed(packet("a", "ON", 1, 5_000), 0);

        network.send(peer, command);
        network.send(peer, command);

        assertThat(inbox.messages).hasSize(1);
        assertThat(network.sentBy(node, PacketType.PUBACK)).map(Sent::to).containsExactly(peer, peer);
    }

    @ParameterizedTest
    @ValueSource(ints = {-90, 90})
    void clockSkewIsNamed(int seconds) {
        network.send(peer, signed(packet("a", "ON", 0, 0), seconds * 1_000L));

        assertThat(inbox.messages).isEmpty();
        assertThat(node.log().warnings).singleElement().asString().contains("clock skew of " + seconds + " s");
    }

    @Test
    void aSenderWithoutTimestampsIsHeardUnlessTheyAreRequired() {
        byte[] untimed = PacketEncoder.encode(packet("a", "ON", 0, Packet.ABSENT), new Signer(KEY));
        network.send(peer, untimed);
        network.send(peer, untimed);

        network.restart(node, "key=" + KEY, "requireTimestamp=true");
        network.send(peer, untimed);

        assertThat(inbox.messages).hasSize(2);
        assertThat(node.log().warnings).singleElement().asString().contains("requireTimestamp");
    }

    @Test
    void thePreviousKeyIsAcceptedButNeverSigns() {
        network.restart(node, "key=new", "previousKey=" + KEY);

        network.send(peer, signed(packet("a", "ON", 1, 0), 0));

        Sent ack = network.sentBy(node, PacketType.PUBACK).get(0);
        assertThat(inbox.messages).hasSize(1);
        assertThat(new Signer("new").verifies(ack.packet(), ack.datagram(), ack.datagram().length))
                .isTrue();
    }

    @Test
    void anUnsignedPingIsAnsweredButProvesNoPeer() {
        network.send(peer, Packet.PINGREQ);

        assertThat(network.sentBy(node, PacketType.PINGRESP)).hasSize(1);
        assertThat(bus.peers()).isEmpty();
        assertThat(bus.ledger().drops()).isEmpty();
    }

    @Test
    void withoutAKeySignaturesAndTimesAreIgnored() {
        network.restart(node);

        network.send(peer, signed(packet("a", "ON", 0, 0), -1_000_000));

        assertThat(inbox.payloads()).containsExactly("ON");
    }

    @Test
    void aFullTableOfSignaturesLetsNoReplayInAndAcknowledgesNothingThatItRefuses() {
        byte[] first = signed(packet("a", "ON", 0, 0), -1_000);
        network.send(peer, first);
        Signer signer = new Signer(KEY);
        for (int i = 0; i < 100_000; i++) {
            network.send(peer, PacketEncoder.encode(Packet.PINGRESP.stamped(i, clock.epochMillis()), signer));
            network.traffic.clear();
        }

        network.send(network.newAddress(), first);
        network.send(peer, signed(packet("a", "unseen", 1, 1), -2_000));

        assertThat(inbox.payloads()).containsExactly("ON");
        assertThat(network.sentBy(node, PacketType.PUBACK)).isEmpty();
        assertThat(dropped(DropReason.OVERLOAD)).isEqualTo(2);
    }

    private byte[] signed(Packet packet, long clockOffsetMillis) {
        return PacketEncoder.encode(
                packet.stamped(packet.number(), clock.epochMillis() + clockOffsetMillis), new Signer(KEY));
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;

class BoundsTest extends SimulatedBusTest {
    @Test
    void aReasonIsLoggedThirtyTimesAndThenOnceAMinute() {
        for (int second = 0; second < 600; second++) {
            for (int i = 0; i < 10; i++) {
                network.send(network.newAddress(), new byte[0]);
            }
            clock.advanceMillis(1_000);
        }
        assertThat(dropped(DropReason.MALFORMED)).isEqualTo(6_000);
        assertThat(node.log().warnings).hasSize(30 + 9);

        network.publish(peer, "#", "");

        assertThat(node.log().warnings)
                .as("another reason has its own allowance")
                .hasSize(40);
    }

    @Test
    void aWarningIsRepeatedAfterTheSettingsChange() {
        network.send(peer, new byte[0]);
        network.send(peer, new byte[0]);
        network.restart(node);
        network.send(peer, new byte[0]);

        assertThat(node.log().warnings).hasSize(2);
    }

    @Test
    void aTopicInAWarningIsOneShortLine() {
        network.publish(peer, "\n\u001b#" + "x".repeat(60_000), "");

        assertThat(node.log().warnings)
                .singleElement()
                .asString()
                .contains("\\n\\u001b#")
                .hasSizeLessThan(300);
    }

    @Test
    void onlyTheLatestPeersAreKept() {
        IntStream.range(0, 2_000).forEach(i -> network.publish(network.newAddress(), "a", "1"));
        network.publish(peer, "a", "1");

        assertThat(bus.peers())
                .hasSize(1_024)
                .last()
                .extracting(Peers.Peer::address)
                .isEqualTo(peer.getAddress());
    }

    @Test
    void upkeepBeyondItsQueueIsCountedAndNamed() {
        IntStream.range(0, 20_005).forEach(i -> bus.requestState("t" + i));

        assertThat(dropped(DropReason.SEND_QUEUE_FULL)).isEqualTo(5);
        assertThat(node.log().warnings).singleElement().asString().contains("sendRate");
    }
}

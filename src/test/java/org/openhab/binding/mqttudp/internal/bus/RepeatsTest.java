/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.Random;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

class RepeatsTest extends SimulatedBusTest {
    private final Inbox inbox = Inbox.on(bus, "#");

    /** Each step is number:payload on one topic, or a pause in milliseconds. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "equal presses without numbers,      0, -1:a -1:a,                            a a",
        "equal presses with numbers,         1, 5000:a 5001:a,                        a a",
        "a copy,                             0, 7:a 7:a,                              a",
        "a copy after a newer value,         1, 7:a 8:b 7:a,                          a b",
        "the last resend,                    1, 5000:a 21000 5000:a,                  a",
        "long resending with a low number,   1, 7:a 2000 7:a 2000 7:a 2000 7:a,       a",
        "overtaken,                          0, 8:b 7:a,                              b",
        "overtaken with QoS,                 1, 8:b 7:a,                              b",
        "far overtaken from a counter,       1, 199:b 200:c 150:a,                    b c",
        "overtaken long ago,                 1, 9000:b 19000 8000:a,                  b",
        "overtaken across the wrap,          0, 4294967295:a 0:b 4294967294:c 1:d,    a b d",
        "restart at zero,                    1, 5000:a 0:b 1:c,                       a b c",
        "restart soon after the start,       0, 0:a 1:b 0:c 1:d,                      a b c d",
        "restart with the same first packet, 1, 0:a 3000 0:a,                         a a",
        "restart at another high number,     1, 900000000:a 100000000:b,              a b",
        "restart after a silence,            1, 9000:a 30000 8000:b,                  a b",
        "numbers drawn at random,            1, 3000:a 2000:b 1990:c 1200:d 1200:d,   a b c d"
    })
    void onlyNewValuesAct(String name, int qos, String steps, String expected) {
        for (String step : steps.split(" ")) {
            String[] parts = step.split(":");
            if (parts.length == 1) {
                clock.advanceMillis(Long.parseLong(step));
            } else {
                network.send(peer, packet("t", parts[1], qos, Long.parseLong(parts[0])));
            }
        }

        assertThat(inbox.payloads()).containsExactly(expected.split(" "));
    }

    @Test
    void noPressOfASenderThatDrawsItsNumbersIsSwallowed() {
        Random random = new Random(5);
        for (int i = 0; i < 2_000; i++) {
            network.send(peer, packet("t", "" + i, 1, random.nextInt(4_096)));
            clock.advanceMillis(300);
        }

        assertThat(inbox.messages).hasSize(2_000);
    }

    @Test
    void oneShotSendersAllUseNumberZeroAndAreAllHeard() {
        for (int port = 40_000; port < 40_003; port++) {
            network.send(new InetSocketAddress(peer.getAddress(), port), packet("t", "ON", 1, 0));
        }
        network.send(network.newAddress(), packet("t", "ON", 1, 0));

        assertThat(inbox.messages).hasSize(4);
    }

    @Test
    void aResendFromTheSendersNewAddressIsACopy() {
        network.send(peer, packet("t", "ON", 1, 123_456));
        network.send(network.newAddress(), packet("t", "ON", 1, 123_456));

        assertThat(inbox.messages).hasSize(1);
        assertThat(network.sentBy(node, PacketType.PUBACK)).hasSize(2);
    }

    @Test
    void aNewerValueOnAnotherTopicOvertakesNothing() {
        network.send(peer, packet("b", "2", 1, 5_001));
        network.send(peer, packet("a", "1", 1, 5_000));

        assertThat(inbox.payloads()).containsExactly("2", "1");
    }

    @Test
    void aCopyIsStillKnownAfterOurSettingsChange() {
        network.send(peer, packet("t", "ON", 1, 5_000));
        network.restart(node, "sendRate=5");
        network.send(peer, packet("t", "ON", 1, 5_000));

        assertThat(inbox.messages).hasSize(1);
        assertThat(dropped(DropReason.DUPLICATE)).isOne();
    }

    @Test
    void oneSendersFloodOfTopicsLeavesAnothersHistoryAlone() {
        RepeatFilter filter = new RepeatFilter();
        InetSocketAddress flooder = network.newAddress();
        filter.check(packet("light", "OFF", 1, 5_001), peer, 0);
        for (int i = 0; i < 100_000; i++) {
            filter.check(packet("t" + i, "x", 1, 10_000 + i), flooder, 0);
        }

        assertThat(filter.check(packet("light", "OFF", 1, 5_001), peer, 0)).isEqualTo(DropReason.DUPLICATE);
        assertThat(filter.check(packet("light", "ON", 1, 5_000), peer, 0)).isEqualTo(DropReason.LATE);
        assertThat(filter.check(packet("t0", "x", 1, 10_000), flooder, 0))
                .as("forgotten")
                .isNull();
    }
}

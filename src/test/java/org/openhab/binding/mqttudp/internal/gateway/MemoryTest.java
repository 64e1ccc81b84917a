/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class MemoryTest {
    private static final byte[] ON = "ON".getBytes(UTF_8);
    private static final byte[] OFF = "OFF".getBytes(UTF_8);

    private final SimulatedNetwork.Node node = new SimulatedNetwork(1).join();
    private final Memory memory =
            new Memory(node.bus(), Host.settings("brokers=a", "routes=# both", "retain=state/#"), () -> true);

    @Test
    void anUnchangedReplayDoesNotUndoWhatTheBusWroteBeforeTheOutage() {
        memory.replayed("light", ON);
        memory.write("light", OFF, Latest.Source.BUS);
        memory.linkDropped();

        assertThat(memory.replayed("light", ON)).isFalse();
        assertThat(memory.get("light").payload).isEqualTo(OFF);
    }

    @Test
    void aDeviceThatWentBackDuringTheOutageIsBelieved() {
        memory.replayed("light", ON);
        memory.write("light", OFF, Latest.Source.BROKER);
        memory.linkDropped();

        assertThat(memory.replayed("light", ON)).isTrue();
    }

    @Test
    void aDevicesAnswerBeatsAReplayButIsNotOwedToTheBroker() {
        memory.answered("state/light", OFF);

        assertThat(memory.replayed("state/light", ON)).isFalse();
        assertThat(memory.get("state/light").isOwedToBroker()).isFalse();
    }

    @Test
    void aValueThatTheBrokerNoLongerRetainsIsNoLongerServed() {
        memory.replayed("deleted", ON);
        memory.replayed("kept", ON);
        memory.linkDropped();
        memory.replayed("kept", ON);

        memory.reviewUnreplayed();

        assertThat(memory.states()).map(state -> state.topic).containsExactly("kept");
    }

    @Test
    void otherTopicsNeverPushOutStatesAndTooManyStatesAreCounted() {
        memory.write("state/first", ON, Latest.Source.BUS);
        IntStream.range(0, 2 * LatestTable.MAX_TOPICS).forEach(i -> memory.write("noise/" + i, ON, Latest.Source.BUS));
        assertThat(memory.states()).hasSize(1);
        assertThat(memory.get("noise/0")).isNull();

        IntStream.range(0, LatestTable.MAX_TOPICS).forEach(i -> memory.write("state/" + i, ON, Latest.Source.BUS));

        assertThat(memory.states()).hasSize(LatestTable.MAX_TOPICS);
        assertThat(node.bus().ledger().drops()).isEqualTo(Map.of(DropReason.OVERLOAD, 1L));
        assertThat(node.log().warnings).singleElement().asString().contains("'state/first'");
    }

    @Test
    void largeValuesAreBoundedByTheirSize() {
        byte[] large = new byte[Latest.MAX_PAYLOAD];

        IntStream.range(0, 1_000).forEach(i -> memory.replayed("image/" + i, large));

        assertThat(memory.states()).hasSize((int) (LatestTable.MAX_BYTES / large.length) - 1);
    }
}

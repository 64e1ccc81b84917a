/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class ThermometerTest {
    @Test
    void anUnreliableOneIsSilentForAThirdOfEachMinute() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        SimulatedNetwork.Node node = network.join();
        List<String> news = new ArrayList<>();
        new Thermometer("south", 0, false, node.bus(), news::add).powerOn();

        network.clock.advanceMillis(59_000);
        assertThat(network.publishedBy(node))
                .hasSize(20)
                .allMatch(value -> value.matches("outside/temp/south=\\d+\\.\\d"));
        network.clock.advanceMillis(1_000);
        assertThat(network.publishedBy(node)).hasSize(21);
        assertThat(news)
                .map(line -> line.replaceFirst(".*south +", ""))
                .containsExactly("fails and falls silent", "works again");
    }
}

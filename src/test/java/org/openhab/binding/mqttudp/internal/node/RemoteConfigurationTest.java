/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class RemoteConfigurationTest {
    private static final ConfigTopic NAME = new ConfigTopic("n1", "node/name");

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNetwork.Node us = network.join();
    private final SimulatedNetwork.Node them = network.join();
    private final NodeDirectory directory = new NodeDirectory(us.bus());
    private final NodeClient client = new NodeClient(us.bus());
    private final ConfigurableNode device = new ConfigurableNode(
            them.bus(),
            "n1",
            Map.of("info/soft", "Demo", "node/name", "Kitchen", "topic/relay", "kitchen/relay"),
            (item, value) -> !value.isEmpty());

    @BeforeEach
    void observe() {
        us.bus().observe(directory);
    }

    private <T> T finish(CompletableFuture<T> future) {
        network.clock.advanceMillis(10_000);
        assertThat(future).isDone();
        return future.join();
    }

    @Test
    void listsNodesWithTheirItems() throws RefusedException {
        client.askAll();
        network.clock.advanceMillis(1_000);

        assertThat(directory.list()).singleElement().satisfies(node -> {
            assertThat(node.id()).isEqualTo("n1");
            assertThat(node.name()).isEqualTo("Kitchen");
            assertThat(node.software()).isEqualTo("Demo");
            assertThat(node.sender()).isEqualTo(them.address());
            assertThat(node.topics()).containsExactly("kitchen/relay");
        });
    }

    @Test
    void readsOneItem() {
        assertThat(finish(client.read(NAME))).contains("Kitchen");
        assertThat(finish(client.read(new ConfigTopic("n1", "node/none")))).isEmpty();
        assertThat(network.publishedBy(us)).isEmpty();
    }

    @Test
    void aWriteIsReadBack() throws RefusedException {
        assertThat(finish(client.write(NAME, "Кухня")).status()).isEqualTo(WriteResult.Status.TAKEN);
        assertThat(device.get("node/name")).isEqualTo("Кухня");
    }

    @Test
    void aRefusedWriteIsReportedAndNotRepeated() throws RefusedException {
        WriteResult result = finish(client.write(NAME, ""));

        assertThat(result.message()).isEqualTo("The node did not take '' for 'node/name': it reports 'Kitchen'");
        assertThat(network.publishedBy(us)).hasSize(1);
    }

    @Test
    void infoIsReadOnly() throws RefusedException {
        assertThat(finish(client.write(new ConfigTopic("n1", "info/soft"), "x")).reported())
                .isEqualTo("Demo");
    }

    @Test
    void aSilentNodeConfirmsNothing() throws RefusedException {
        device.close();

        assertThat(finish(client.write(NAME, "x")).status()).isEqualTo(WriteResult.Status.NO_ANSWER);
        assertThat(network.sentBy(us, PacketType.SUBSCRIBE))
                .extracting(sent -> sent.packet().topic())
                .containsExactly(NAME.topic(), NAME.topic(), "$SYS/conf/n1/#");
    }

    @Test
    void anOlderAnswerOnItsWayDoesNotFailAWrite() throws RefusedException {
        device.close();
        CompletableFuture<WriteResult> result = client.write(NAME, "Den");
        network.clock.advanceMillis(400);
        network.publish(them.address(), NAME.topic(), "Kitchen");
        network.publish(them.address(), NAME.topic(), "Den");

        assertThat(finish(result).status()).isEqualTo(WriteResult.Status.TAKEN);
    }

    @Test
    void theNewerOfTwoWritesCounts() throws RefusedException {
        CompletableFuture<WriteResult> first = client.write(NAME, "A");
        CompletableFuture<WriteResult> second = client.write(NAME, "B");

        assertThat(finish(first).status()).isEqualTo(WriteResult.Status.SUPERSEDED);
        assertThat(finish(second).status()).isEqualTo(WriteResult.Status.TAKEN);
    }

    @Test
    void aConfiguratorIsNotTakenForTheNode() throws RefusedException {
        client.askAll();
        network.clock.advanceMillis(1_000);
        InetSocketAddress configurator = network.newAddress();
        network.publish(configurator, NAME.topic(), "");
        network.publish(configurator, "$SYS/other", "");
        network.clock.advanceMillis(10_000);
        network.publish(configurator, "$SYS/conf/absent/node/name", "Ghost");

        assertThat(directory.list()).singleElement().satisfies(node -> {
            assertThat(node.sender()).isEqualTo(them.address());
            assertThat(node.name()).isEqualTo("Kitchen");
        });
    }

    @Test
    void followsANodeToItsNewAddress() {
        device.announce();
        network.clock.advanceMillis(1_000);
        device.close();
        InetSocketAddress moved = network.newAddress();
        network.publish(moved, NAME.topic(), "Den");
        network.publish(moved, "$SYS/conf/n1/info/soft", "Demo");

        assertThat(directory.list()).singleElement().satisfies(node -> {
            assertThat(node.sender()).isEqualTo(moved);
            assertThat(node.name()).isEqualTo("Den");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$SYS/conf/a",
                "$SYS/conf/a/b",
                "$SYS/conf/a/b/",
                "$SYS/conf//b/c",
                "$SYS/conf/a/b/c/$META/type",
                "a/b/c/d/e"
            })
    void otherTopicsAreNoItems(String topic) {
        assertThat(ConfigTopic.parse(topic)).isNull();
    }
}

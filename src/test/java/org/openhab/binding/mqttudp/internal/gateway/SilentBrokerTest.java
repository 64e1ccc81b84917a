/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Patience;
import org.openhab.binding.mqttudp.internal.gateway.testing.Scene;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

/** A real broker behind a stalled connection, with a simulated bus whose clock the test moves. */
class SilentBrokerTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNetwork.Node node = network.join();
    private final InetSocketAddress sensor = network.newAddress();
    private final List<GatewayState> states = new CopyOnWriteArrayList<>();
    private Scene scene;

    @BeforeEach
    void connectAndStall(@TempDir Path directory) {
        scene = new Scene(Scene.Kind.HIVEMQ_5, directory);
        GatewaySettings settings = Host.settings(scene.settings(
                "routes=" + scene.route("noise/# out 0").replace(scene.prefix, "unheard/") + "\n"
                        + scene.route("home/# out 0"),
                "retain=home/state"));
        scene.own(Gateway.start(node.bus(), settings, SystemScheduler.daemonThreads("test-broker"), states::add));
        advance(Duration.ofSeconds(1));
        Patience.until(() -> !states.isEmpty());
        scene.network.stall();
    }

    @AfterEach
    void tearDown() throws Exception {
        scene.close();
    }

    private void advance(Duration time) {
        synchronized (node.bus()) {
            network.clock.advance(time);
        }
    }

    private void publish(String topic, String payload) {
        synchronized (node.bus()) {
            network.publish(sensor, topic, payload);
        }
    }

    @Test
    void silenceAfterAMessageEndsTheConnectionAndCountsIt() {
        publish("home/bell", "PRESS");

        advance(Duration.ofSeconds(10));

        assertThat(states)
                .last()
                .isEqualTo(new GatewayState.Down(scene.network.url() + ": the broker stopped answering"));
        assertThat(node.bus().ledger().drops()).isEqualTo(Map.of(DropReason.BROKER_DOWN, 1L));
    }

    @Test
    void theBacklogIsBoundedAndAStateStillArrives() {
        String large = "x".repeat(60_000);
        IntStream.range(0, 200).forEach(i -> publish("noise/" + i, large));
        publish("home/state", "newest");
        assertThat(node.bus().ledger().drops()).isEqualTo(Map.of(DropReason.OVERLOAD, 60L));
        assertThat(node.log().warnings).singleElement().asString().contains("more slowly");

        scene.network.restore();

        Patience.until(() -> {
            advance(Duration.ofMillis(10));
            return scene.phone.heard.contains("home/state=newest");
        });
    }
}

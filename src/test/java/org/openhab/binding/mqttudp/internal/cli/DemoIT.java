/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

class DemoIT {
    private final int port = Loopback.freePort();

    @Test
    void showsOnePressAndThenObeysTheBus() {
        try (UdpPeer peer = new UdpPeer(port);
                CliProcess demo = CliProcess.start(port, "demo", "--http-port=0", "--seconds=120")) {
            demo.awaitOutput("Now you");
            assertThat(String.join("\n", demo.output()))
                    .contains(
                            "Viewer:     http://127.0.0.1:",
                            "Packets sent: 1. Other devices reached: 7 of 7. Echoes: 0.")
                    .containsPattern("Stairs switch +heard ON")
                    .containsPattern("PLC +heard ON");
            List<String> heard = peer.takePublished();
            assertThat(heard).containsOnlyOnce("hall/light=ON").contains("$SYS/conf/02005e100001/node/location=Cellar");
            assertThat(heard.stream()
                            .filter(value -> value.startsWith("outside/temp/"))
                            .map(value -> value.split("=")[0])
                            .distinct())
                    .hasSize(3);

            peer.publish("hall/light", "OFF");
            demo.awaitOutput("heard OFF and switches the lamp");
            peer.publish("den/blind/set", "42");
            peer.next(packet -> packet.topic().equals("den/blind/position")
                    && Arrays.equals(packet.payload(), "42".getBytes(UTF_8)));
            peer.publish("$SYS/conf/02005e100001/topic/humidity", "attic/humidity");
            peer.next(packet -> packet.topic().equals("attic/humidity"));

            demo.terminate();
            assertThat(demo.errors()).singleElement().asString().startsWith("A simulated house");
        }
    }

    @Test
    void endsByItself() {
        assertThat(CliProcess.run(port, "demo", "--http-port=0", "--seconds=0.1")
                        .awaitExit())
                .isZero();
    }
}

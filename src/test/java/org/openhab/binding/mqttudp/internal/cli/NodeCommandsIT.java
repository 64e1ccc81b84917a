/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.node.ConfigurableNode;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;

class NodeCommandsIT {
    private static final String ID = "020404040000";

    private final int port = Loopback.freePort();
    private final Bus bus = Loopback.startBus(port, new RecordingLog());
    private final ConfigurableNode node = new ConfigurableNode(
            bus,
            ID,
            Map.of("info/soft", "Demo\u001b", "node/name", "Kitchen", "node/location", "Upstairs"),
            (item, value) -> !value.isEmpty());

    @AfterEach
    void stop() {
        bus.stop();
    }

    @Test
    void requestGetsWhatServeHolds(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("nodes.properties"), "boiler/setpoint=55\nboiler/mode=эко\nother=1\n");
        try (CliProcess serve = CliProcess.start(port, "serve", file.toString()).awaitReady()) {
            CliProcess request = CliProcess.run(port, "request", "-t", "boiler/#", "-v");

            assertThat(request.output()).containsExactly("boiler/setpoint 55", "boiler/mode эко");
            assertThat(request.awaitExit()).isZero();
            assertThat(serve.errors()).containsExactly("Serving 3 topics on UDP port " + port);
        }
    }

    @Test
    void requestFailsWhenNobodyAnswers() {
        CliProcess request = CliProcess.run(port, "request", "-t", "none", "-W", "0.2");

        assertThat(request.errors()).containsExactly("mqttudp: Nobody answered");
        assertThat(request.awaitExit()).isEqualTo(ExitStatus.NO_ANSWER);
    }

    @Test
    void nodesListsWhoAnswers() {
        assertThat(CliProcess.run(port, "nodes").output())
                .containsExactly(
                        "ADDRESS    ID            NAME     SOFTWARE", "127.0.0.1  020404040000  Kitchen  Demo\\u001b");
    }

    @Test
    void configGetFindsANodeByItsName() {
        assertThat(CliProcess.run(port, "config", "get", "kitchen").output())
                .containsExactly("info/soft=Demo\\u001b", "node/location=Upstairs", "node/name=Kitchen");
        assertThat(CliProcess.run(port, "config", "get", ID, "node/name").output())
                .containsExactly("Kitchen");
    }

    @Test
    void configSetSucceedsOnlyIfTheNodeTookTheValue() {
        assertThat(CliProcess.run(port, "config", "set", ID, "node/location", "-1")
                        .awaitExit())
                .isZero();
        assertThat(node.get("node/location")).isEqualTo("-1");

        CliProcess refused = CliProcess.run(port, "config", "set", ID, "node/name", "");
        assertThat(refused.errors())
                .containsExactly("mqttudp: The node did not take '' for 'node/name': it reports 'Kitchen'");
        assertThat(refused.awaitExit()).isEqualTo(ExitStatus.FAILED);
    }

    @ParameterizedTest
    @CsvSource({
        "request -t $SYS/,stops Python",
        "config set x info/soft y,not meant to be written",
        "config get x name,is no item",
        "serve nothing,does not exist"
    })
    void refusesWrongUse(String arguments, String cause) {
        CliProcess command = CliProcess.run(port, arguments.split(" "));

        assertThat(command.errors()).singleElement().asString().contains(cause);
        assertThat(command.awaitExit()).isEqualTo(ExitStatus.USAGE);
    }
}

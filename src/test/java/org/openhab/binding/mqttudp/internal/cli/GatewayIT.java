/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.gateway.testing.EmbeddedBroker;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.gateway.testing.Phone;
import org.openhab.binding.mqttudp.internal.gateway.testing.Programs;
import org.openhab.binding.mqttudp.internal.gateway.testing.WallSwitch;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

class GatewayIT {
    private final int busPort = Loopback.freePort();

    @Test
    void forwardsStandsByAndSaysFarewell() throws Exception {
        int brokerPort = EmbeddedBroker.port();
        String[] arguments = {
            "gateway", "--broker", "127.0.0.1:" + brokerPort, "--route", "home/# both", "--status-topic", "status"
        };
        try (Phone phone = new Phone(brokerPort, "");
                WallSwitch wall = new WallSwitch(busPort);
                CliProcess first = CliProcess.start(busPort, arguments).awaitReady();
                CliProcess second =
                        CliProcess.start(busPort, Arrays.copyOf(arguments, 5)).awaitReady()) {
            assertThat(first.errors())
                    .containsExactly("Connected to tcp://127.0.0.1:" + brokerPort + " with MQTT 5; forwarding");
            assertThat(second.errors().get(0)).endsWith("standing by for another gateway");
            phone.publish("home/long", "x".repeat(200));
            wall.settleWith(phone);
            first.awaitError("--long-packets");

            first.terminate();

            assertThat(first.errors()).endsWith("Dropped (too long): 1");
            phone.awaitHeard("status=offline");
            second.awaitError("forwarding");
            wall.settleWith(phone);
        }
    }

    @Test
    void logsInWithAPasswordFileAndNamesAFailure(@TempDir Path files) throws Exception {
        Programs.run(files, "mosquitto_passwd -c -b passwords anna sesame");
        Path password = Files.writeString(files.resolve("password"), "sesame\r\n");
        try (Mosquitto broker = new Mosquitto(files, "password_file " + files.resolve("passwords"));
                CliProcess cli = CliProcess.start(
                                busPort,
                                "gateway",
                                "--broker=" + broker.url(),
                                "--route=#",
                                "--username=anna",
                                "--password-file=" + password)
                        .awaitReady()) {
            broker.close();

            assertThat(cli.awaitError("connection refused")).startsWith("mqttudp: " + broker.url());
            assertThat(cli.errors().toString()).doesNotContain("sesame");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--route=a/#/b, The route 'a/#/b' is wrong",
        "--cert-file=a.pem, --cert-file and --cert-key-file go together",
        "--password-file=missing, The password file missing does not exist"
    })
    void aWrongOptionEndsItWithItsName(String option, String message) {
        try (CliProcess cli = CliProcess.run(busPort, "gateway", "--broker=127.0.0.1:1", "--route=a", option)) {
            assertThat(cli.awaitExit()).isEqualTo(ExitStatus.USAGE);
            assertThat(cli.errors()).singleElement().asString().contains(message);
        }
    }
}

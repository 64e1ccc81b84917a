/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

class LossTestIT {
    private final int port = Loopback.freePort();
    private final UdpPeer peer = new UdpPeer(port);

    @AfterEach
    void close() {
        peer.close();
    }

    private static JsonObject summary(CliProcess receiver) {
        assertThat(receiver.awaitExit()).isZero();
        assertThat(receiver.output()).hasSize(1);
        return JsonParser.parseString(receiver.output().get(0)).getAsJsonObject();
    }

    @Test
    void bothEndsStopByThemselvesAndAgree() {
        try (CliProcess receiver =
                CliProcess.start(port, "losstest", "receive", "--json").awaitReady()) {
            CliProcess sender = CliProcess.run(port, "losstest", "send", "--send-rate=200", "-C", "250");

            assertThat(sender.awaitExit()).isZero();
            assertThat(sender.output()).singleElement().asString().startsWith("Sent 250 packets");
            assertThat(sender.errors()).anyMatch(line -> line.matches("\\d+ s: \\d+ sent"));
            JsonObject summary = summary(receiver);
            assertThat(summary.get("received").getAsInt()).isEqualTo(250);
            assertThat(summary.get("lost").getAsInt()).isZero();
            assertThat(summary.get("complete").getAsBoolean()).isTrue();
        }
    }

    @Test
    void reportsLossAtBothEndsReorderingAndDuplicates() {
        try (CliProcess receiver = CliProcess.start(port, "losstest", "receive").awaitReady()) {
            peer.publish(LossTestCommand.RUN_TOPIC, "start");
            Stream.of("1", "2", "4", "3", "3", "six", "-1", "7")
                    .forEach(value -> peer.publish(LossTestCommand.TOPIC, value));
            peer.publish(LossTestCommand.RUN_TOPIC, "10");

            assertThat(receiver.awaitExit()).isZero();
            assertThat(receiver.output())
                    .singleElement()
                    .asString()
                    .contains("5 of 10 received", "5 lost (50.000%), 1 reordered, 1 duplicates");
        }
    }

    @Test
    void summarisesAnEndlessReferenceSenderOnCtrlC() {
        try (CliProcess receiver = CliProcess.start(port, "losstest", "receive").awaitReady()) {
            Stream.of("900", "901", "903").forEach(value -> peer.publish("sequential_storm", value));
            receiver.awaitError("3 of 4");
            receiver.terminate();

            assertThat(receiver.output()).singleElement().asString().contains("3 of 4 received");
        }
    }

    @Test
    void isGentleUnlessToldARate() {
        CliProcess sender = CliProcess.run(port, "losstest", "send", "--seconds=1");

        assertThat(sender.errors().get(0)).startsWith("Sending 10 packets a second");
        assertThat(peer.takePublished().stream().filter(value -> value.startsWith("sequential_storm=")))
                .startsWith("sequential_storm=0")
                .hasSizeLessThanOrEqualTo(10);
    }

    @Test
    void saysSoWhenNobodySends() {
        CliProcess receiver = CliProcess.run(port, "losstest", "receive", "-W", "0.2");

        assertThat(receiver.awaitExit()).isEqualTo(ExitStatus.NO_ANSWER);
        assertThat(receiver.errors()).last().asString().contains("No sender was heard");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

class PubSubIT {
    private final int port = Loopback.freePort();
    private final UdpPeer peer = new UdpPeer(port);

    @AfterEach
    void close() {
        peer.close();
    }

    /** The command with one more argument, made by the shell so that this JVM's locale cannot change it. */
    private ProcessBuilder publishing(String printfFormat, String locale) {
        ProcessBuilder command = CliProcess.command(port, "pub", "-t", "t");
        command.command().addAll(0, List.of("sh", "-c", "exec \"$@\" -m \"$(printf '" + printfFormat + "')\"", "sh"));
        command.environment().put("LC_ALL", locale);
        return command;
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "", "@/etc/hostname", "sub", "\"${sys:user.name}\""})
    void sendsTheValueAsGiven(String value) {
        CliProcess pub = CliProcess.run(port, "pub", "-t", "hall/light", "-m", value);

        assertThat(pub.errors()).isEmpty();
        assertThat(pub.awaitExit()).isZero();
        assertThat(peer.nextPublish()).isEqualTo("hall/light=" + value);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void neverSendsWhatTheLocaleHasGarbled() {
        CliProcess garbled = new CliProcess(publishing("20\\302\\260C", "C"));
        assertThat(garbled.awaitExit()).isEqualTo(ExitStatus.USAGE);
        assertThat(garbled.errors()).singleElement().asString().contains("LC_ALL=C.UTF-8");

        assertThat(new CliProcess(publishing("21\\302\\260C", "C.UTF-8")).awaitExit())
                .isZero();
        assertThat(peer.nextPublish()).isEqualTo("t=21°C");
    }

    @Test
    void sendsEveryLineInOrder() {
        List<String> values = IntStream.range(0, 100).mapToObj(i -> "ü" + i).toList();
        CliProcess pub = CliProcess.start(port, "pub", "-t", "t", "-l", "--send-rate=0")
                .input(("\uFEFF" + String.join("\r\n", values)).getBytes(UTF_8));

        assertThat(pub.awaitExit()).isZero();
        values.forEach(value -> assertThat(peer.nextPublish()).isEqualTo("t=" + value));
    }

    @Test
    void goesOnAfterALineThatWouldHarmPeers() {
        CliProcess pub = CliProcess.start(port, "pub", "-t", "sendRate", "-l")
                .input(("1\n" + "x".repeat(200) + "\nä\n2\n").getBytes(StandardCharsets.ISO_8859_1));

        assertThat(pub.awaitExit()).isEqualTo(ExitStatus.FAILED);
        assertThat(List.of(peer.nextPublish(), peer.nextPublish())).containsExactly("sendRate=1", "sendRate=2");
        assertThat(pub.errors())
                .satisfiesExactly(
                        line -> assertThat(line).contains("'sendRate'", "--long-packets"),
                        line -> assertThat(line).contains("not UTF-8"),
                        line -> assertThat(line).endsWith("2 of 4 lines failed, the first being line 2"));
    }

    @Test
    void subAcknowledgesWhatPubSignsWithTheSameKey(@TempDir Path folder) throws IOException {
        Path key = Files.writeString(folder.resolve("key"), "\uFEFFsecret\r\n");
        ProcessBuilder signing = CliProcess.command(port, "pub", "-t", "door", "-m", "OPEN", "-q", "1");
        signing.environment().put(BusOptions.KEY_VARIABLE, "secret");
        try (CliProcess sub = CliProcess.start(port, "sub", "-t", "door", "-C", "1", "--key-file", key.toString())
                .awaitReady()) {
            peer.publish("door", "unsigned");

            assertThat(new CliProcess(signing).awaitExit()).isZero();
            assertThat(sub.awaitExit()).isZero();
            assertThat(sub.output()).containsExactly("OPEN");
            assertThat(sub.errors()).anyMatch(line -> line.contains("it is not signed"));
        }
    }

    @Test
    void printsEverythingAsHarmlessText() {
        try (CliProcess sub = CliProcess.start(port, "sub", "-v", "-C", "3").awaitReady()) {
            peer.publish("$SYS/clock", "12:00");
            peer.publish("a\u001b[2J", "ü\n\u009b\u202e");
            peer.send(Packet.publish("raw", new byte[] {(byte) 0xff, 1}, 0, false));

            assertThat(sub.awaitExit()).isZero();
            assertThat(sub.output())
                    .containsExactly("$SYS/clock 12:00", "a\\u001b[2J ü\\n\\u009b\\u202e", "raw \\xff\\x01");
        }
    }

    @Test
    void printsJsonLines() {
        try (CliProcess sub = CliProcess.start(port, "sub", "--json", "-t", "a/#", "-t", "+/b", "-C", "2")
                .awaitReady()) {
            peer.publish("other", "1");
            peer.publish("a/b", "\"ü\u009b\n");
            peer.send(Packet.publish("a", new byte[] {(byte) 0xff}, 1, false));

            assertThat(sub.awaitExit()).isZero();
            JsonObject text = JsonParser.parseString(sub.output().get(0)).getAsJsonObject();
            JsonObject binary = JsonParser.parseString(sub.output().get(1)).getAsJsonObject();
            assertThat(text.keySet()).containsExactly("time", "from", "topic", "qos", "payload");
            assertThat(text.get("payload").getAsString()).isEqualTo("\"ü\u009b\n");
            assertThat(text.get("from").getAsString()).startsWith("127.0.0.1:");
            assertThat(Instant.parse(text.get("time").getAsString())).isBeforeOrEqualTo(Instant.now());
            assertThat(binary.get("payloadHex").getAsString()).isEqualTo("ff");
            assertThat(binary.get("qos").getAsInt()).isEqualTo(1);
        }
    }

    @Test
    void saysWhenTheCountWasNotReached() {
        assertThat(CliProcess.run(port, "sub", "-C", "1", "-W", "0.1").awaitExit())
                .isEqualTo(ExitStatus.NO_ANSWER);
    }

    @Test
    void endsQuietlyOnASignal() {
        try (CliProcess sub = CliProcess.start(port, "sub", "-W", "60").awaitReady()) {
            peer.publish("t", "1");
            sub.awaitOutput("1");

            sub.terminate();
            assertThat(sub.errors()).hasSize(1);
        }
    }

    @Test
    void endsQuietlyWhenItsReaderHasGone() throws IOException {
        Process sub = CliProcess.command(port, "sub").start();
        try {
            sub.getInputStream().close();
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                peer.publish("t", "1");
                return !sub.isAlive();
            });
            assertThat(sub.exitValue()).isZero();
            assertThat(sub.errorReader().lines()).hasSize(1);
        } finally {
            sub.destroyForcibly();
        }
    }

    @Test
    void namesAPortThatIsTaken() throws IOException {
        try (DatagramSocket holder = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            CliProcess sub = CliProcess.run(holder.getLocalPort(), "sub", "-W", "1");

            assertThat(sub.awaitExit()).isEqualTo(ExitStatus.FAILED);
            assertThat(sub.errors()).singleElement().asString().contains("UDP port " + holder.getLocalPort());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pub -t a                       | -m VALUE or -l
            pub -t a/# -m 1                | wildcard
            pub -t a -m 1 --send-rate fast | --send-rate
            sub -t a/#/b                   | last level
            sub --colour                   | Unknown option
            """)
    void explainsWrongUseInOneLine(String arguments, String cause) {
        CliProcess cli = CliProcess.run(port, arguments.split(" "));

        assertThat(cli.awaitExit()).isEqualTo(ExitStatus.USAGE);
        assertThat(cli.errors())
                .singleElement()
                .asString()
                .startsWith("mqttudp: ")
                .contains(cause);
        assertThat(cli.output()).isEmpty();
    }

    @Test
    void tellsItsVersion() {
        CliProcess cli = new CliProcess(CliProcess.bareCommand("--version"));

        assertThat(cli.awaitExit()).isZero();
        assertThat(cli.output()).singleElement().asString().matches("mqttudp \\d+\\.\\d+\\.\\d+.*");
    }
}

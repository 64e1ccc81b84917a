/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.gateway.testing.Patience;
import org.openhab.binding.mqttudp.internal.gateway.testing.Phone;
import org.openhab.binding.mqttudp.internal.gateway.testing.Programs;
import org.openhab.binding.mqttudp.internal.gateway.testing.TcpProxy;
import org.openhab.binding.mqttudp.internal.gateway.testing.WallSwitch;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

/** What only a configurable broker can show: logins, TLS, WebSockets, access rules, restarts and bridges. */
class MosquittoTest {
    @TempDir
    static Path files;

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final int busPort = Loopback.freePort();
    private final int extraPort = TcpProxy.freePort();

    @BeforeAll
    static void makeCertificatesAndPasswords() {
        String request = "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        String leaf = " -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE";
        Stream.of(
                        request + " -subj /CN=ca -keyout ca.key -out ca.crt",
                        request + " -subj /CN=broker -keyout broker.key -out broker.crt" + leaf
                                + " -addext subjectAltName=IP:127.0.0.1",
                        request + " -subj /CN=ec -keyout ec.key -out ec.crt" + leaf,
                        "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=rsa -keyout rsa.key -out rsa.crt" + leaf,
                        "openssl pkey -in ec.key -traditional -out ec-old.key",
                        "openssl pkey -in rsa.key -traditional -out rsa-old.key",
                        "openssl pkey -in rsa.key -aes128 -passout pass:secret -out locked.key",
                        "openssl pkey -in rsa.key -traditional -aes128 -passout pass:secret -out locked-old.key",
                        "mosquitto_passwd -c -b passwords anna sesame")
                .forEach(command -> Programs.run(files, command));
    }

    @AfterEach
    void tearDown() throws Exception {
        for (AutoCloseable part : parts) {
            part.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "3.1.1"})
    void aWrongPasswordIsNamedButNotShown(String version) {
        Mosquitto broker = own(new Mosquitto(files, "password_file " + files.resolve("passwords")));
        String[] common = {"brokers=" + broker.url(), "mqttVersion=" + version, "username=anna"};

        assertThat(gateway(common, "password=hunter2").awaitDown())
                .isEqualTo(broker.url() + ": not authorized: wrong username or password, or none given");
        gateway(common, "password=sesame").awaitActive();
    }

    @Test
    void aClosedPortIsNamed() {
        assertThat(gateway("brokers=127.0.0.1:" + extraPort).awaitDown()).contains(extraPort + ": connection refused");
    }

    @Test
    void theCertificateAndItsHostNameAreChecked() {
        Mosquitto broker = own(new Mosquitto(files, tlsListener(), "listener " + extraPort + " 127.0.0.2", tlsFiles()));
        Host untrusting = gateway("brokers=ssl://127.0.0.1:" + extraPort);
        Host misnamed = gateway("brokers=ssl://127.0.0.2:" + extraPort, file("caFile", "ca.crt"));
        Host plain = gateway("brokers=tcp://127.0.0.1:" + extraPort);
        Host secureToPlain = gateway("brokers=ssl://127.0.0.1:" + broker.port);
        Host right = gateway("brokers=ssl://127.0.0.1:" + extraPort, file("caFile", "ca.crt"));

        assertThat(untrusting.awaitDown()).contains("bad certificate: it is not trusted. Set caFile");
        assertThat(misnamed.awaitDown()).contains("bad certificate: it is for another host name");
        assertThat(plain.awaitDown()).contains("Check the URL's scheme and port");
        assertThat(secureToPlain.awaitDown()).containsAnyOf("Check that this port speaks TLS", "scheme and port");
        right.awaitActive();
        assertTraffic(broker);
    }

    @Test
    void aClientCertificateWorksInEachKeyFormat() throws IOException {
        own(new Mosquitto(files, tlsListener(), "require_certificate true"));
        String[] common = {"brokers=ssl://127.0.0.1:" + extraPort, file("caFile", "ca.crt")};
        Files.writeString(
                files.resolve("windows.pem"),
                ("\uFEFFsubject=ec\n" + Files.readString(files.resolve("ec.key"))
                                + Files.readString(files.resolve("ec.crt")))
                        .replace("\n", "\r\n"));

        Host without = gateway(common);
        List<Host> hosts = Stream.of(
                        "ec.crt ec.key",
                        "ec.crt ec-old.key",
                        "rsa.crt rsa.key",
                        "rsa.crt rsa-old.key",
                        "windows.pem windows.pem")
                .map(pair -> gateway(
                        common,
                        file("certFile", pair.split(" ")[0]),
                        file("keyFile", pair.split(" ")[1]),
                        "routes=" + pair.split(" ")[1]))
                .toList();

        assertThat(without.awaitDown()).contains("certFile");
        hosts.forEach(Host::awaitActive);
    }

    @ParameterizedTest
    @CsvSource({
        "rsa.crt, locked.key, is encrypted",
        "rsa.crt, locked-old.key, is encrypted",
        "rsa.crt, ec.key, is not the RSA key of certFile",
        "rsa.key, rsa.key, has no line -----BEGIN CERTIFICATE",
        "rsa.crt, rsa.crt, has no line -----BEGIN PRIVATE KEY",
        "rsa.crt, missing.key, does not exist"
    })
    void aWrongPemFileIsNamed(String certificate, String key, String cause) {
        assertThatThrownBy(() -> Host.settings(
                        "brokers=ssl://127.0.0.1", "routes=#", file("certFile", certificate), file("keyFile", key)))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ws", "wss"})
    void webSocketsCarryMessages(String scheme) {
        boolean secure = scheme.equals("wss");
        Mosquitto broker = own(new Mosquitto(
                files,
                "listener " + extraPort + " 127.0.0.1",
                "protocol websockets",
                "socket_domain ipv4",
                secure ? tlsFiles() : ""));

        Host host = gateway(
                        "brokers=" + scheme + "://127.0.0.1:" + extraPort + "/mqtt?token=hunter2",
                        secure ? file("caFile", "ca.crt") : "caFile=")
                .awaitActive();

        assertThat(host.state().toString()).contains("/mqtt").doesNotContain("hunter2");
        assertTraffic(broker);
    }

    @Test
    void whatTheBrokerRefusesIsCountedAndTheLinkStays() throws IOException {
        Path rules = Files.writeString(files.resolve("acl"), "topic read home/#\ntopic readwrite home/mark\n");
        Mosquitto broker = own(new Mosquitto(files, "max_qos 1", "acl_file " + rules, "max_packet_size 100"));
        Host host = gateway("brokers=" + broker.url(), "routes=home/# both 2").awaitActive();
        WallSwitch wall = own(new WallSwitch(busPort));

        wall.publish("home/door", "OPEN");
        wall.publish("home/long", "x".repeat(110));

        Patience.eventually(() -> assertThat(String.join("\n", host.log.warnings))
                .contains("'home/door': not authorized", "'home/long': it is larger than the broker allows"));
        wall.settleWith(own(new Phone(broker.port, "")));
        assertThat(host.dropped(DropReason.BROKER_REFUSED)).isEqualTo(2);
        assertThat(host.states).hasSize(1);
    }

    @Test
    void aBrokerThatLostItsStatesGetsThemBack() {
        Mosquitto broker = own(new Mosquitto(files));
        Host host = gateway("brokers=" + broker.url(), "retain=home/light").awaitActive();
        WallSwitch wall = own(new WallSwitch(busPort));
        wall.publish("home/light", "ON");
        wall.settleWith(own(new Phone(broker.port, "")));

        broker.close();
        host.awaitDown();
        broker.start();

        own(new Phone(broker.port, "")).awaitHeard("home/light=ON");
    }

    @Test
    void twoBusesConvergeThroughBridgedBrokers() {
        Mosquitto near = own(new Mosquitto(files));
        Mosquitto far =
                own(new Mosquitto(files, "connection near", "address 127.0.0.1:" + near.port, "topic home/# both 1"));
        int farPort = Loopback.freePort();
        Host there = own(new Host(farPort, "sendRate=0"))
                .start("brokers=" + far.url(), "routes=home/# both", "mqttVersion=3.1.1");
        gateway("brokers=" + near.url()).awaitActive();
        there.awaitActive();
        Patience.until(() -> near.log().contains("New bridge connected"));
        WallSwitch wall = own(new WallSwitch(busPort));
        WallSwitch farWall = own(new WallSwitch(farPort));

        wall.publish("home/fan", "ON");
        farWall.awaitHeard("home/fan=ON");
        farWall.publish("home/fan", "OFF");
        wall.awaitHeard("home/fan=OFF");
        Phone phone = own(new Phone(far.port, ""));
        wall.settleWith(phone);
        farWall.awaitHeard("home/mark=in2");

        assertThat(wall.heard()).containsExactly("home/fan=OFF");
        assertThat(farWall.heard()).containsExactly("home/fan=ON");
    }

    private void assertTraffic(Mosquitto broker) {
        own(new WallSwitch(busPort)).settleWith(own(new Phone(broker.port, "")));
    }

    private String tlsListener() {
        return "listener " + extraPort + " 127.0.0.1\n" + tlsFiles();
    }

    private static String tlsFiles() {
        return "cafile %1$s/ca.crt\ncertfile %1$s/broker.crt\nkeyfile %1$s/broker.key".formatted(files);
    }

    private static String file(String parameter, String name) {
        return parameter + "=" + files.resolve(name);
    }

    private Host gateway(String... settings) {
        return gateway(new String[0], settings);
    }

    private Host gateway(String[] common, String... settings) {
        return own(new Host(busPort, "sendRate=0"))
                .start(Stream.of(new String[] {"routes=home/# both"}, common, settings)
                        .flatMap(Stream::of)
                        .toArray(String[]::new));
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }
}

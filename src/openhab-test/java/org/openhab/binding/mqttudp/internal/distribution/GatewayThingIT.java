/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.gateway.testing.EmbeddedBroker;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.gateway.testing.Phone;
import org.openhab.binding.mqttudp.internal.gateway.testing.Programs;
import org.openhab.binding.mqttudp.internal.gateway.testing.TcpProxy;
import org.openhab.binding.mqttudp.internal.gateway.testing.WallSwitch;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GatewayThingIT extends DistributionTest {
    private static final String GATEWAY = "mqttudp:gateway:home:broker";
    private static final String FEATURE = "openhab-transport-mqtt";
    private static final String BUNDLE = "org.openhab.binding.mqttudp";
    private static final String CHANNELS = """
            Type switch : light [ topic="home/light" ]
            Type switch : remote [ stateTopic="home/remote", postCommand=true ]
            Type switch : mirror [ stateTopic="home/remote" ]
            Type string : long_text [ topic="home/long" ]
            """;
    private static final String ITEMS = """
            Switch Light { channel="~light" }
            Switch Remote { channel="~remote" }
            Switch Mirror { channel="~mirror" }
            String Text { channel="~long_text" }
            """;

    private final TcpProxy network = new TcpProxy(EmbeddedBroker.port());
    private final String prefix = "openhab" + port + "/";
    private final Phone phone = new Phone(EmbeddedBroker.port(), prefix);
    private final WallSwitch wall = new WallSwitch(port);

    @AfterEach
    void close() throws Exception {
        wall.close();
        phone.close();
        network.close();
    }

    @Test
    @Order(1)
    void theClientIsLoadedOnlyWhenAGatewayStartsAndLeavesNoThread() throws IOException {
        restart(); // Another test may have started a gateway.
        assertThat(openHab.console("feature:list -i")).doesNotContain(FEATURE);
        loadWith(gateway("tcp://127.0.0.1:1", "retain=\"nowhere\""));
        awaitStatus(GATEWAY, "OFFLINE CONFIGURATION_ERROR retain 'nowhere' matches no route");
        assertThat(loadedClasses()).contains("GatewayHandler").doesNotContain("com.hivemq", "io.netty", "io.reactivex");

        loadWith(gateway(network.url(), "keepAlive=30"));
        awaitStatus(GATEWAY, "ONLINE");
        assertThat(loadedClasses()).contains("com.hivemq");
        assertThat(openHab.diagnose("Thread.print")).contains("io.netty");

        loadWith("");
        eventually(() -> assertThat(openHab.diagnose("Thread.print")).doesNotContain("io.netty", "\"Rx"));
    }

    @ParameterizedTest
    @Order(2)
    @ValueSource(strings = {"5", "\"3.1.1\""})
    void channelsAndBrokerHearEachOtherOnceAndAReplayIsOnlyAState(String version) {
        phone.retain("home/remote", "ON");
        loadWith(gateway(network.url(), "mqttVersion=" + version));
        awaitStatus(GATEWAY, "ONLINE");
        awaitState("Mirror", "ON");
        assertThat(rest.get("/things/" + GATEWAY).toString()).contains("MQTT " + version.replace("\"", ""));

        network.cut();
        awaitStatus(GATEWAY, "OFFLINE COMMUNICATION_ERROR " + network.url());
        network.restore();
        awaitStatus(GATEWAY, "ONLINE");
        phone.publish("home/light", "ON");
        awaitState("Light", "ON");
        rest.command("Light", "OFF");
        phone.awaitHeard("home/light=OFF");
        phone.publish("home/remote", "OFF");
        phone.publish("home/long", "x".repeat(300));
        awaitState("Text", "x".repeat(300));
        rest.command("Text", "y".repeat(300));
        phone.awaitHeard("home/long=" + "y".repeat(300));
        wall.settleWith(phone);
        settle();

        assertThat(events.commandsOf("Remote")).containsExactly("OFF");
        assertThat(wall.heard())
                .filteredOn(text -> text.contains("home/"))
                .containsExactly("home/light=ON", "home/light=OFF", "home/remote=OFF");
        assertThat(phone.heard).containsOnlyOnce("home/light=ON", "home/light=OFF", "home/remote=OFF");
        assertThat(log()).contains("Did not send 'home/long'");
    }

    @Test
    @Order(3)
    void aChannelThatStartsLaterGetsTheRetainedState() {
        phone.retain("home/late", "21");
        loadWith(gateway(network.url(), "keepAlive=30"));
        awaitStatus(GATEWAY, "ONLINE");
        wall.settleWith(phone);

        write("conf/items/late.items", "Number Late { channel=\"mqttudp:topic:home:late:value\" }");
        write("conf/things/late.things", """
                Thing mqttudp:topic:home:late (%s) { Channels: Type number : value [ stateTopic="home/late" ] }
                """.formatted(BRIDGE));

        eventually(() -> assertThat(rest.get("/items/Late").toString()).contains("\"state\":\"21"));
    }

    @Test
    @Order(4)
    void itStandsByForAnotherGatewayAndThenTakesOver() {
        try (Host other = new Host(port)) {
            other.start("brokers=" + network.url(), "routes=home/# both 1 \"\" " + prefix)
                    .awaitActive();
            loadWith(gateway(network.url(), "keepAlive=30"));
            awaitStatus(GATEWAY, "ONLINE Standing by");
        }

        eventually(() -> assertThat(rest.status(GATEWAY)).isEqualTo("ONLINE"));
        wall.settleWith(phone);
    }

    @Test
    @Order(5)
    void secureWebSocketsAndLoginWorkAndNoSecretIsLogged(@TempDir Path files) {
        Programs.run(files, "mosquitto_passwd -c -b passwords anna sesame");
        Programs.run(
                files,
                "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=broker -addext subjectAltName=IP:127.0.0.1"
                        + " -keyout broker.key -out broker.crt");
        int securePort = TcpProxy.freePort();
        try (Mosquitto broker = new Mosquitto(files, """
                password_file %1$s/passwords
                listener %2$d 127.0.0.1
                protocol websockets
                socket_domain ipv4
                certfile %1$s/broker.crt
                keyfile %1$s/broker.key
                """.formatted(files, securePort))) {
            String url = "wss://127.0.0.1:" + securePort;
            String login = "caFile=\"" + files.resolve("broker.crt") + "\", username=\"anna\", password=";

            loadWith(gateway(url, "keepAlive=30"));
            awaitStatus(GATEWAY, "OFFLINE COMMUNICATION_ERROR " + url + ": bad certificate");
            loadWith(gateway(url, login + "\"hunter2\""));
            awaitStatus(GATEWAY, "OFFLINE COMMUNICATION_ERROR " + url + ": not authorized");
            loadWith(gateway(url, login + "\"sesame\""));
            awaitStatus(GATEWAY, "ONLINE");
        }

        assertThat(log() + openHab.read("userdata/logs/events.log")).doesNotContain("hunter2", "sesame");
    }

    @Test
    @Order(6)
    void itKeepsItsOwnClientBesideThatOfOpenHab() {
        openHab.console("feature:install --no-auto-refresh " + FEATURE);
        try {
            assertThat(openHab.console("bundle:list -s")).containsPattern("Active.*com.hivemq");
            openHab.console("bundle:refresh " + BUNDLE);
            SharedOpenHab.get().awaitBinding();

            loadWith(gateway(network.url(), "keepAlive=30"));
            awaitStatus(GATEWAY, "ONLINE");
            wall.settleWith(phone);

            assertThat(openHab.console("bundle:requirements " + BUNDLE))
                    .contains("org.openhab.core.thing")
                    .doesNotContain("hivemq", "netty", "reactive", "jctools", "dagger");
            assertThat(openHab.console("bundle:capabilities " + BUNDLE)).doesNotContain("osgi.wiring.package");
        } finally {
            openHab.console("feature:uninstall --no-auto-refresh " + FEATURE);
        }
    }

    private String loadedClasses() {
        return openHab.diagnose("VM.class_hierarchy")
                .lines()
                .filter(line -> line.matches(".*(Gateway|hivemq|netty|reactivex).*"))
                .collect(Collectors.joining("\n"));
    }

    private String gateway(String url, String more) {
        return """
                Thing %s (%s) [ brokers="%s", routes="home/# both 1 \\"\\" %s", %s ]
                """.formatted(GATEWAY, BRIDGE, url, prefix, more);
    }

    private void loadWith(String gateway) {
        loadFiles(hall("", "", CHANNELS) + gateway, withBarrier(ITEMS));
    }
}

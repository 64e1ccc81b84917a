/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;
import org.openhab.binding.mqttudp.internal.viewer.Viewer;

class ViewerServerTest {
    private static final String PUBLISH = "{\"topic\":\"hall/light\",\"value\":\"ON\"}";
    private static final String HOST = "Host: 127.0.0.1";
    private static final String JSON = "Content-Type: application/json";

    private final int port = Loopback.freePort();
    private final UdpPeer peer = new UdpPeer(port);
    private Bus bus;
    private Viewer viewer;
    private ViewerServer server;

    private void start(String... settings) throws IOException {
        bus = Loopback.startBus(port, new RecordingLog(), settings);
        viewer = new Viewer(bus, Settings.bus(settings));
        server = new ViewerServer(viewer, new InetSocketAddress("127.0.0.1", 0));
    }

    @AfterEach
    void stop() {
        peer.close();
        if (server != null) {
            server.close();
            bus.stop();
        }
    }

    private Socket send(String text) throws IOException {
        Socket socket = new Socket("127.0.0.1", URI.create(server.url()).getPort());
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    private static String request(String line, String body, String... headers) {
        return line + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\nContent-Length: " + body.length()
                + "\r\n\r\n" + body;
    }

    private String exchange(String line, String body, String... headers) throws IOException {
        try (Socket socket = send(request(line, body, headers).replaceFirst("\r\n", "\r\nConnection: close\r\n"))) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1:8183", "localhost:9999", "LOCALHOST", "[::1]:80"})
    void publishesForItsOwnPageAlsoThroughATunnel(String host) throws IOException {
        start();

        assertThat(exchange("POST /api/publish", PUBLISH, "Host: " + host, "Origin: http://" + host, JSON))
                .startsWith("HTTP/1.1 200");
        assertThat(peer.nextPublish()).isEqualTo("hall/light=ON");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | Host: other.example           | Origin: http://other.example   | application/json | 403
            POST | Host: 127.0.0.1.other.example | Accept: */*                    | application/json | 403
            POST | Host: 192.0.2.1               | Accept: */*                    | application/json | 403
            POST | Accept: */*                   | Accept: */*                    | application/json | 403
            POST | Host: 127.0.0.1               | Host: other.example            | application/json | 403
            POST | Host: 127.0.0.1               | Origin: http://other.example   | application/json | 403
            POST | Host: 127.0.0.1:8183          | Origin: http://127.0.0.1:8080  | application/json | 403
            POST | Host: 127.0.0.1               | Origin: null                   | application/json | 403
            POST | Host: 127.0.0.1               | Accept: */*                    | text/plain       | 415
            GET  | Host: 127.0.0.1               | Accept: */*                    | application/json | 405
            """)
    void sendsNothingForAnotherSite(String method, String first, String second, String type, int status)
            throws IOException {
        start();

        assertThat(exchange(method + " /api/publish", PUBLISH, first, second, "Content-Type: " + type))
                .startsWith("HTTP/1.1 " + status);
        assertThat(bus.ledger().sent()).isZero();
    }

    @Test
    void withAKeyOnlyTheTokenAdmits() throws IOException {
        start("key=secret");
        String token = server.url().replaceFirst(".*#token=", "");

        assertThat(token).matches("[0-9a-f]{32}");
        assertThat(exchange("POST /api/topics", "{}", HOST, JSON)).startsWith("HTTP/1.1 401");
        assertThat(exchange("POST /api/publish", PUBLISH, HOST, JSON, "Authorization: Bearer " + token.substring(1)))
                .startsWith("HTTP/1.1 401");
        assertThat(bus.ledger().sent()).isZero();
        assertThat(exchange("POST /api/publish", PUBLISH, HOST, JSON, "Authorization: Bearer " + token))
                .startsWith("HTTP/1.1 200");
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1, false", "::1, false", "0.0.0.0, true", "::, true", "192.0.2.1, true"})
    void needsATokenBeyondLoopback(InetAddress address, boolean needed) {
        assertThat(Gate.needsToken(address, false)).isEqualTo(needed);
    }

    @Test
    void servesThePageAndNoOtherFile() throws IOException {
        start();

        assertThat(exchange("GET /", "", HOST))
                .contains("<title>MQTT/UDP viewer", "default-src 'self'", "frame-ancestors 'none'");
        assertThat(exchange("GET /", "", "Host: other.example")).startsWith("HTTP/1.1 403");
        for (String path : List.of("/../Viewer.class", "/%2e%2e/page/app.js", "/missing.js", "/page/")) {
            assertThat(exchange("GET " + path, "", HOST)).startsWith("HTTP/1.1 404");
        }
    }

    @Test
    void refusesAHugeRequest() throws IOException {
        start();

        assertThat(exchange("POST /api/topics", " ".repeat(260 << 10), HOST, JSON))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void stalledBrowsersHoldUpNeitherTheBusNorOtherBrowsers() throws IOException {
        start();
        IntStream.range(0, 200).forEach(i -> peer.publish("big/" + i, "x".repeat(500)));
        // One never ends its request. The other never reads, and its replies outgrow every buffer.
        try (Socket mute = send("POST /api/topics HTTP/1.1\r\n");
                Socket deaf =
                        send(request("POST /api/packets", "{}", HOST, JSON).repeat(100))) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> deaf.getInputStream().available() > 0);

            await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
                peer.publish("still/heard", "yes");
                assertThat(exchange("POST /api/topics", "{\"search\":\"still\"}", HOST, JSON))
                        .contains("still/heard");
            });
        }
    }

    @Test
    void namesAPortThatIsTaken() throws IOException {
        start();
        InetSocketAddress taken =
                new InetSocketAddress("127.0.0.1", URI.create(server.url()).getPort());

        assertThatThrownBy(() -> new ViewerServer(viewer, taken))
                .hasMessageContaining(":" + taken.getPort())
                .hasMessageContaining("--http-port");
    }
}

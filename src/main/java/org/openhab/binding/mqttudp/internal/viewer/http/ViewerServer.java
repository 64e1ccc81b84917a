/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer.http;

import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.protocol.Utf8;
import org.openhab.binding.mqttudp.internal.viewer.Reply;
import org.openhab.binding.mqttudp.internal.viewer.Viewer;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;

/** Serves a viewer with the JDK's HTTP server. */
@NonNullByDefault
public final class ViewerServer implements AutoCloseable {
    private static final String CALLS = "/api/";
    private static final int MAX_REQUEST_BYTES = 256 << 10;
    private static final int MAX_THREADS = 64;
    private static final int TOKEN_BYTES = 16;

    static {
        // The server's only way to free a thread that a stalled client holds. An ack may take 20 s.
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        System.setProperty("sun.net.httpserver.maxRspTime", "30");
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Viewer viewer;
    private final InetSocketAddress address;
    private final String token;
    private final Gate gate;
    private final HttpServer server;
    private final ExecutorService threads = new ThreadPoolExecutor(
            0,
            MAX_THREADS,
            1,
            TimeUnit.MINUTES,
            new SynchronousQueue<>(),
            SystemScheduler.daemonThreads("mqttudp-http"));

    public ViewerServer(Viewer viewer, InetSocketAddress address) throws IOException {
        this.viewer = viewer;
        this.address = address;
        token = Gate.needsToken(address.getAddress(), viewer.signs()) ? newToken() : "";
        gate = new Gate(address.getHostString(), token);
        try {
            server = HttpServer.create(address, 0);
        } catch (BindException e) {
            throw new IOException(
                    "Cannot serve the viewer on " + address.getHostString() + ":" + address.getPort() + " ("
                            + e.getMessage() + "). Choose another address or --http-port",
                    e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    private static String newToken() {
        byte[] secret = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    /** What to open in a browser. The token follows the {@code #}, so it stays out of requests for files. */
    public String url() {
        String host = address.getAddress().isAnyLocalAddress() ? "127.0.0.1" : address.getHostString();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort() + "/" + (token.isEmpty() ? "" : "#token=" + token);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = answer(exchange);
            Reply.HEADERS.forEach(exchange.getResponseHeaders()::set);
            exchange.getResponseHeaders().set("Content-Type", reply.contentType());
            if (exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(reply.status(), -1);
            } else {
                exchange.sendResponseHeaders(reply.status(), reply.body().length);
                exchange.getResponseBody().write(reply.body());
            }
        }
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        String host = header(exchange, "Host");
        if (!gate.isOwnHost(host, exchange.getLocalAddress().getAddress())) {
            return Reply.error(403, "Open the viewer by its IP address, or by the name given to --http-address");
        }
        if (!Gate.isOwnOrigin(header(exchange, "Origin"), host)) {
            return Reply.error(403, "Other sites may not use the viewer");
        }
        String path = Objects.requireNonNull(exchange.getRequestURI().getRawPath());
        String method = exchange.getRequestMethod();
        if (!path.startsWith(CALLS)) {
            return method.equals("GET") || method.equals("HEAD")
                    ? viewer.file(path.substring(1))
                    : Reply.error(405, "Files take GET");
        }
        if (!gate.admits(header(exchange, "Authorization"))) {
            return Reply.error(401, "Open the whole address that the command printed, with its token");
        }
        // No form or link on another site can make such a request.
        if (!method.equals("POST") || !header(exchange, "Content-Type").startsWith("application/json")) {
            return Reply.error(method.equals("POST") ? 415 : 405, "Calls take a POST of application/json");
        }
        byte[] body = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES + 1);
        if (body.length > MAX_REQUEST_BYTES) {
            return Reply.error(413, "The request is too large");
        }
        String json = Utf8.decode(body);
        return json == null
                ? Reply.error(400, "The request is not UTF-8")
                : viewer.call(path.substring(CALLS.length()), json);
    }

    private static String header(HttpExchange exchange, String name) {
        return String.join(",", exchange.getRequestHeaders().getOrDefault(name, List.of()));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;

/** The network between a gateway and a broker on loopback, which a test can cut or stall. */
public final class TcpProxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final int PROTOCOL_LEVEL_OFFSET = 8;
    private static final byte[] UNACCEPTABLE_VERSION = {0x20, 2, 0, 1};

    /** Answers an MQTT 5 CONNECT as a broker must that knows only 3.1.1. */
    public volatile boolean refusesMqtt5;

    /** Hangs up on a client that names this topic, as some brokers do where their access rules forbid it. */
    public volatile String forbiddenTopic;

    private final int brokerPort;
    private final ServerSocket server;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private volatile CompletableFuture<Boolean> upstreamOpen = CompletableFuture.completedFuture(true);
    private volatile boolean cut;

    public TcpProxy(int brokerPort) {
        this.brokerPort = brokerPort;
        try {
            server = new ServerSocket(0, 50, LOOPBACK);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        spawn(this::serve);
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, LOOPBACK)) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String url() {
        return "tcp://127.0.0.1:" + server.getLocalPort();
    }

    /** Ends all connections, losing what was stalled, and refuses new ones. */
    public synchronized void cut() {
        cut = true;
        sockets.forEach(this::closeQuietly);
        upstreamOpen.complete(true);
    }

    /** Holds back what goes to the broker. */
    public void stall() {
        upstreamOpen = new CompletableFuture<>();
    }

    public void restore() {
        cut = false;
        upstreamOpen.complete(true);
    }

    @Override
    public void close() throws IOException {
        server.close();
        cut();
    }

    private void serve() {
        while (!server.isClosed()) {
            try {
                join(server.accept());
            } catch (IOException e) {
                // Closed, or the broker is not there.
            }
        }
    }

    private synchronized void join(Socket client) throws IOException {
        if (cut) {
            client.close();
            return;
        }
        Socket broker = new Socket(LOOPBACK, brokerPort);
        sockets.addAll(List.of(client, broker));
        spawn(() -> copy(client, broker, true));
        spawn(() -> copy(broker, client, false));
    }

    private void copy(Socket from, Socket to, boolean upstream) {
        byte[] buffer = new byte[8192];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                if (upstream && refusesMqtt5 && buffer[0] == 0x10 && buffer[PROTOCOL_LEVEL_OFFSET] == 5) {
                    from.getOutputStream().write(UNACCEPTABLE_VERSION);
                    return;
                }
                if (forbiddenTopic != null
                        && new String(buffer, 0, length, StandardCharsets.ISO_8859_1).contains(forbiddenTopic)) {
                    return;
                }
                if (upstream) {
                    upstreamOpen.join();
                }
                to.getOutputStream().write(buffer, 0, length);
            }
        } catch (IOException e) {
            // Cut.
        }
    }

    private void closeQuietly(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void spawn(Runnable task) {
        SystemScheduler.daemonThreads("test-proxy").newThread(task).start();
    }
}

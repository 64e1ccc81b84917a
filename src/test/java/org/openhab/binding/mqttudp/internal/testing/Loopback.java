/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

/** Real buses that talk on loopback only. */
public final class Loopback {
    public static final String BROADCAST = "127.255.255.255";

    private Loopback() {}

    public static int freePort() {
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static BusSettings settings(int port, String... settings) {
        List<String> all = new ArrayList<>(List.of("port=" + port, "destination=" + BROADCAST));
        all.addAll(List.of(settings));
        return Settings.bus(all.toArray(String[]::new));
    }

    /** A bus that is up. The caller stops it. */
    public static Bus startBus(int port, Ledger.Log log, String... settings) {
        BusSettings busSettings = settings(port, settings);
        ThreadFactory threads = SystemScheduler.daemonThreads("test-bus-" + port);
        Bus bus = new Bus(new SystemScheduler(threads), log);
        CompletableFuture<LinkState> link = new CompletableFuture<>();
        bus.start(busSettings, new UdpTransport(busSettings.network(), threads), link::complete);
        assertThat(link.orTimeout(30, TimeUnit.SECONDS).join()).isInstanceOf(LinkState.Up.class);
        return bus;
    }
}

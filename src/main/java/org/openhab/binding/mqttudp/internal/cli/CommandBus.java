/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.NetworkSettings;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

/** A command's bus. Subscribe to {@link #bus} first and then start it, so that nothing is missed. */
@NonNullByDefault
final class CommandBus implements AutoCloseable {
    private final ThreadFactory threads = SystemScheduler.daemonThreads("mqttudp");

    final Bus bus;

    CommandBus() {
        this(Terminal.LOG);
    }

    CommandBus(Ledger.Log log) {
        bus = new Bus(new SystemScheduler(threads), log);
    }

    /** Waits until the sockets are open. Later trouble is reported, and the bus recovers by itself. */
    LinkState.Up start(BusSettings settings) throws IOException {
        return start(settings, settings.network());
    }

    LinkState.Up start(BusSettings settings, NetworkSettings network) throws IOException {
        CompletableFuture<LinkState> first = new CompletableFuture<>();
        bus.start(settings, new UdpTransport(network, threads), state -> {
            if (!first.complete(state) && state instanceof LinkState.Down down) {
                Terminal.error(down.cause());
            }
        });
        LinkState state = first.join();
        if (state instanceof LinkState.Down down) {
            throw new IOException(down.cause());
        }
        return (LinkState.Up) state;
    }

    @Override
    public void close() {
        bus.stop();
    }
}

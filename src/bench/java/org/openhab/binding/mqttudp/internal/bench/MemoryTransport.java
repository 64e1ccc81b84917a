/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.Transport;

/** Hands datagrams straight to another bus, so that a benchmark times our code and not the kernel's. */
final class MemoryTransport implements Transport {
    final InetSocketAddress address;
    final Bus bus;
    /** Gets what this one sends. */
    Consumer<byte[]> wire = datagram -> {};

    private Receiver receiver;

    MemoryTransport(Scheduler scheduler, int sourcePort) {
        address = new InetSocketAddress(InetAddress.getLoopbackAddress(), sourcePort);
        bus = new Bus(scheduler, new RecordingLog());
    }

    CompletableFuture<LinkState> start(String... settings) {
        CompletableFuture<LinkState> link = new CompletableFuture<>();
        bus.start(Settings.bus(settings), this, link::complete);
        return link;
    }

    void receive(byte[] datagram, int length, InetSocketAddress sender) {
        receiver.received(datagram, length, sender, true);
    }

    @Override
    public LinkState maintain(Receiver newReceiver) {
        receiver = newReceiver;
        return new LinkState.Up(List.of(), address.getPort(), List.of(), 0);
    }

    @Override
    public boolean send(byte[] datagram) {
        wire.accept(datagram);
        return true;
    }

    @Override
    public void reply(byte[] datagram, InetSocketAddress to) {
        send(datagram);
    }

    @Override
    public void close() {}
}

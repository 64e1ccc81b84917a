/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

import com.sun.management.UnixOperatingSystemMXBean;

/** The bus on real sockets. */
class LoopbackBusTest {
    private final int port = Loopback.freePort();
    private final String threadName = "reader-" + port;
    private final RecordingLog log = new RecordingLog();
    private final Bus bus =
            new Bus(new HurriedScheduler(new SystemScheduler(SystemScheduler.daemonThreads("timer"))), log);
    private final Inbox inbox = Inbox.on(bus, "#");
    private final List<AutoCloseable> toClose = new ArrayList<>(List.of(bus::stop));

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable closeable : toClose) {
            closeable.close();
        }
    }

    @Test
    void ourOwnPacketIsNotHeardButAnEqualOneFromThisHostIs() throws RefusedException {
        UdpPeer peer = peer("127.0.0.1");
        assertThat(start()).isInstanceOf(LinkState.Up.class);

        bus.publish(Publication.of("light", "ON"));
        assertThat(peer.nextPublish()).isEqualTo("light=ON");
        peer.publish("light", "ON");
        peer.publish("light", "OFF");

        soon().until(() -> inbox.payloads().contains("OFF"));
        assertThat(inbox.kinds()).containsExactly(Message.Kind.OWN, Message.Kind.LIVE, Message.Kind.LIVE);
        assertThat(bus.ledger().received()).isEqualTo(2);
    }

    @Test
    void aPeerThatMissesTheFirstCopyStillGetsTheCommand() throws RefusedException {
        UdpPeer peer = peer("127.0.0.1");
        start();
        CompletableFuture<Outcome> outcome = new CompletableFuture<>();

        bus.publish(Publication.of("light", "ON").withQos(1).then(outcome::complete));
        Packet missed = peer.next(PacketType.PUBLISH);
        peer.send(Packet.puback(1, peer.next(PacketType.PUBLISH).number()));

        assertThat(missed.qos()).isOne();
        assertThat(outcome).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(Outcome.ACKNOWLEDGED);
    }

    @Test
    void theLargestAndTheEmptyDatagramAreRead() {
        UdpPeer peer = peer("127.0.0.1");
        start();

        peer.send(new byte[0]);
        peer.publish("a", "x".repeat(65_500));

        soon().until(() -> inbox.messages.size() == 1);
        assertThat(inbox.messages.get(0).payload()).hasSize(65_500);
        assertThat(bus.ledger().drops()).isEqualTo(Map.of(DropReason.MALFORMED, 1L));
    }

    @Test
    void onlyAllowedSendersAreHeard() {
        start("allowedSenders=127.0.0.2/31");

        peer("127.0.0.4").publish("a", "stranger");
        peer("127.0.0.3").publish("a", "friend");

        soon().until(() -> bus.ledger().dropped(DropReason.SENDER_NOT_ALLOWED) == 1 && !inbox.messages.isEmpty());
        assertThat(inbox.payloads()).containsExactly("friend");
        soon().untilAsserted(() ->
                assertThat(log.warnings).singleElement().asString().contains("127.0.0.4", "allowedSenders"));
    }

    @Test
    void aPortInUseIsNamedAndTakenOnceItIsFree() throws IOException {
        try (DatagramSocket holder = new DatagramSocket(port, InetAddress.getLoopbackAddress())) {
            assertThat(start())
                    .isInstanceOfSatisfying(
                            LinkState.Down.class,
                            down -> assertThat(down.cause()).contains("port " + port));
        }

        soon().until(() -> bus.link() instanceof LinkState.Up);
        peer("127.0.0.1").publish("a", "1");
        soon().until(() -> inbox.payloads().equals(List.of("1")));
    }

    @Test
    void busesOnDifferentPortsAreIndependent() throws RefusedException {
        start();
        int otherPort = Loopback.freePort();
        Bus other = Loopback.startBus(otherPort, log);
        toClose.add(other::stop);

        other.publish(Publication.of("a", "elsewhere"));
        other.stop();
        peer("127.0.0.1").publish("a", "here");

        soon().until(() -> !inbox.messages.isEmpty());
        assertThat(inbox.payloads()).containsExactly("here");
    }

    @Test
    void anInterruptedCallerDoesNotCloseTheSocket() throws RefusedException {
        UdpPeer peer = peer("127.0.0.1");
        start();

        Thread.currentThread().interrupt();
        bus.publish(Publication.of("a", "1"));
        assertThat(Thread.interrupted()).isTrue();
        bus.publish(Publication.of("a", "2"));

        assertThat(List.of(peer.nextPublish(), peer.nextPublish())).containsExactly("a=1", "a=2");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void everyDatagramOfAFloodIsEitherReadOrCountedAsDiscarded() {
        UdpPeer peer = peer("127.0.0.1");
        start();

        synchronized (bus) { // Holds up the reader.
            for (int i = 0; i < 400; i++) {
                peer.send(new byte[60_000]);
            }
        }

        Ledger ledger = bus.ledger();
        soon().until(() -> ledger.received() + ledger.dropped(DropReason.RECEIVE_BUFFER_FULL) == 400);
        assertThat(ledger.dropped(DropReason.RECEIVE_BUFFER_FULL)).isPositive();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void twoHundredReconfigurationsLeakNoThreadOrSocket() {
        UdpPeer peer = peer("127.0.0.1");
        start();
        long files = openFiles();

        for (int i = 0; i < 200; i++) {
            if (i % 2 == 0) {
                begin("sendRate=" + i); // Replaced while it is still opening.
            } else {
                assertThat(start("sendRate=" + i)).isInstanceOf(LinkState.Up.class);
            }
        }
        peer.publish("a", "1");

        soon().until(() -> !inbox.messages.isEmpty() && readers() == 2 && openFiles() <= files);
        assertThat(inbox.payloads()).containsExactly("1");
        bus.stop();
        soon().until(() -> readers() == 0 && openFiles() <= files - 2);
    }

    private long readers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals(threadName))
                .count();
    }

    private static long openFiles() {
        return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount();
    }

    private LinkState start(String... more) {
        return begin(more).orTimeout(30, TimeUnit.SECONDS).join();
    }

    private CompletableFuture<LinkState> begin(String... more) {
        BusSettings settings = Loopback.settings(port, more);
        CompletableFuture<LinkState> link = new CompletableFuture<>();
        bus.start(
                settings,
                new UdpTransport(settings.network(), SystemScheduler.daemonThreads(threadName)),
                link::complete);
        return link;
    }

    private UdpPeer peer(String address) {
        UdpPeer peer = new UdpPeer(port, address);
        toClose.add(peer);
        return peer;
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(30)).pollInterval(Duration.ofMillis(10));
    }
}

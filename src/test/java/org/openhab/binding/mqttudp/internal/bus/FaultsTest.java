/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.ManualScheduler;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.Transport;

/** The bus carries on when its transport, or the code that it calls, fails. */
class FaultsTest {
    private static final LinkState UP = new LinkState.Up(List.of(), 1, List.of(), 100_000);

    private final ManualScheduler clock = new ManualScheduler();
    private final List<String> log = new ArrayList<>();
    private final List<LinkState> links = new ArrayList<>();
    private final List<Outcome> outcomes = new ArrayList<>();
    private final FaultyTransport transport = new FaultyTransport();
    private final Bus bus = new Bus(clock, new Ledger.Log() {
        @Override
        public void warn(String message) {
            log.add(message);
        }

        @Override
        public void bug(String message, RuntimeException cause) {
            log.add(message);
        }
    });

    private static final class FaultyTransport implements Transport {
        final List<Character> sent = new ArrayList<>();
        Supplier<LinkState> link = () -> UP;
        boolean blocked;
        boolean failing;
        long overruns;

        @Override
        public LinkState maintain(Receiver receiver) {
            return link.get();
        }

        @Override
        public boolean send(byte[] datagram) throws IOException {
            if (blocked) {
                return false;
            }
            sent.add((char) datagram[5]); // The payload's start, behind a topic of one letter.
            if (failing) {
                throw new IOException("192.0.2.9: no route");
            }
            return true;
        }

        @Override
        public void reply(byte[] datagram, InetSocketAddress to) {}

        @Override
        public long takeOverruns() {
            long taken = overruns;
            overruns = 0;
            return taken;
        }

        @Override
        public void close() {}
    }

    @BeforeEach
    void start() {
        bus.start(Settings.bus(), transport, links::add);
        clock.runDue();
    }

    @Test
    void aFullSendBufferDelaysButLosesNothing() throws RefusedException {
        transport.blocked = true;
        publish("1", 0);
        publish("2", 0);
        clock.advanceMillis(50);

        transport.blocked = false;
        publish("3", 0);
        clock.advanceMillis(1);

        assertThat(transport.sent).containsExactly('1', '2', '3');
    }

    @Test
    void oneDeadDestinationDoesNotLiftTheRateForTheOthers() throws RefusedException {
        transport.failing = true;
        for (int i = 0; i < 50; i++) {
            publish("x", 0);
        }

        assertThat(outcomes).hasSize(20).containsOnly(Outcome.NETWORK_DOWN);
        assertThat(log).singleElement().asString().contains("192.0.2.9: no route");
    }

    @Test
    void whileTheLinkIsDownNewValuesAreRefusedAndResendsGoOn() throws RefusedException {
        publish("1", 1);
        LinkState down = new LinkState.Down("No cable");
        transport.link = () -> down;
        clock.advanceMillis(7_000);

        assertThatThrownBy(() -> publish("2", 0)).hasMessage("Did not send 'a': No cable");

        transport.link = () -> UP;
        transport.sent.clear();
        clock.advanceMillis(3_000);
        assertThat(transport.sent).containsOnly('1');
        assertThat(links).containsExactly(UP, down, UP);
    }

    @Test
    void stoppingReportsWhatStillWaitedAndLeavesNoTimer() throws RefusedException {
        for (int i = 0; i < 50; i++) {
            publish("x", 0);
        }

        bus.stop();

        assertThat(outcomes).hasSize(50);
        assertThat(bus.ledger().drops()).isEqualTo(Map.of(DropReason.NETWORK_DOWN, 30L));
        assertThat(clock.pendingTimers()).isZero();
    }

    @Test
    void theSystemsOwnDropsAreCountedAndASmallBufferIsNamed() {
        transport.overruns = 42;
        clock.advanceMillis(9_000);

        assertThat(bus.ledger().dropped(DropReason.RECEIVE_BUFFER_FULL)).isEqualTo(42);
        assertThat(log).singleElement().asString().contains("42 datagrams", "net.core.rmem_max to 4194304");
    }

    @Test
    void theNetworkCheckOutlivesAnException() {
        transport.link = FaultsTest::fail;
        clock.advanceMillis(3_000);
        assertThat(bus.link()).isInstanceOf(LinkState.Down.class);

        transport.link = () -> UP;
        clock.advanceMillis(3_000);

        assertThat(bus.link()).isEqualTo(UP);
    }

    @Test
    void aFailingCallbackIsLoggedOnceAndHoldsUpNothingElse() throws RefusedException {
        bus.subscribe(new TopicFilter("a"), message -> fail());
        Inbox inbox = Inbox.on(bus, "a");
        for (int i = 0; i < 2; i++) {
            bus.publish(Publication.of("a", "1").then(outcome -> fail()));
            bus.scheduler().execute(FaultsTest::fail);
            bus.republish("b", FaultsTest::fail);
            bus.republish("c", () -> new byte[] {'2'});
            clock.advanceMillis(1_000);
        }

        assertThat(inbox.messages).hasSize(2);
        assertThat(transport.sent).containsExactly('1', '2', '1', '2');
        assertThat(bus.ledger().dropped(DropReason.INTERNAL_ERROR)).isEqualTo(8);
        assertThat(log).hasSize(4);
    }

    private void publish(String payload, int qos) throws RefusedException {
        bus.publish(Publication.of("a", payload).withQos(qos).then(outcomes::add));
    }

    private static <T> T fail() {
        throw new IllegalStateException();
    }
}

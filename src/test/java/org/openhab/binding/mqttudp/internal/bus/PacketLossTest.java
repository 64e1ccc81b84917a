/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.testing.Namespace;

/** Commands between two network namespaces, in each of which nftables drops a share of the arriving datagrams. */
@EnabledIfSystemProperty(named = "messages", matches = "\\d+", disabledReason = "A long run: give -Dmessages=COUNT")
class PacketLossTest {
    /** Each topic gets its next command when the last one is settled, so none is superseded. */
    private static final int TOPICS = 900;

    @RegisterExtension
    final Hosts hosts = new Hosts();

    @ParameterizedTest
    @CsvSource({"30, 0.9999", "50, 0.999"})
    void commandsArriveOnceDespiteLoss(int percent, double mustArrive) throws Exception {
        int messages = Integer.getInteger("messages");
        Namespace senderHost = hosts.add();
        Namespace receiverHost = hosts.add();
        senderHost.connect("lan", "192.0.2.1/24", receiverHost, "192.0.2.2/24");
        for (Namespace host : List.of(senderHost, receiverHost)) {
            host.run("nft 'add table ip loss; add chain ip loss arriving { type filter hook input priority 0; };"
                    + " add rule ip loss arriving meta l4proto udp numgen random mod 100 < " + percent + " drop'");
        }
        RemoteBus sender = hosts.busOn(senderHost, "sendRate=0");
        RemoteBus receiver = hosts.busOn(receiverHost);
        sender.next("up");
        receiver.next("up");

        Set<Integer> reported = send(sender, messages);
        receiverHost.run("nft flush ruleset");
        sender.publish("end", "-1", 1);
        Set<Integer> missing = IntStream.range(0, messages).boxed().collect(Collectors.toSet());
        for (int id; (id = Integer.parseInt(receiver.next("heard").split("[= ]")[2])) >= 0; ) {
            assertThat(missing.remove(id)).as("message %d acts once", id).isTrue();
        }

        System.out.printf(
                Locale.ROOT,
                "%d%% loss: %d of %d missing, %d unacknowledged%n",
                percent,
                missing.size(),
                messages,
                reported.size());
        assertThat(1 - missing.size() / (double) messages).isGreaterThanOrEqualTo(mustArrive);
        assertThat(missing).allMatch(reported::contains);
    }

    /** Gives the messages that were not acknowledged. */
    private static Set<Integer> send(RemoteBus sender, int messages) throws InterruptedException {
        Set<Integer> reported = new HashSet<>();
        int sent = 0;
        for (; sent < Math.min(TOPICS, messages); sent++) {
            sender.publish("t/" + sent, "" + sent, 1);
        }
        for (int settled = 0; settled < messages; settled++) {
            String[] outcome = sender.next("outcome").split(" ");
            if (!outcome[3].equals("ACKNOWLEDGED")) {
                reported.add(Integer.valueOf(outcome[2]));
            }
            if (sent < messages) {
                sender.publish(outcome[1], "" + sent++, 1);
            }
        }
        return reported;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bench.Worker.Role;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.testing.Figures;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

/** Two processes on loopback, for each contender. The contenders take turns, and each figure is a median of rounds. */
class NetworkBench {
    private static final int ROUNDS = Integer.getInteger("bench.rounds", 9);
    private static final int WARM_UP_MILLIS = 3_000;
    private static final int PACED_PER_MILLISECOND = 50;

    private record Pair(String name, WorkerProcess first, WorkerProcess second) {}

    private interface Round {
        double[] run(Pair pair) throws IOException;
    }

    private final List<Pair> pairs = new ArrayList<>();
    private final Map<String, List<double[]>> rounds = new HashMap<>();
    private Mosquitto mosquitto;

    @BeforeEach
    void startBroker() throws IOException {
        assertThat(NetworkInterface.networkInterfaces().map(NetworkInterface::getName))
                .as("the contenders run only where loopback is the one network")
                .containsExactly("lo");
        mosquitto = new Mosquitto(Figures.directory());
    }

    @AfterEach
    void stop() {
        for (Pair pair : pairs) {
            pair.first().close();
            pair.second().close();
        }
        if (mosquitto != null) {
            mosquitto.close();
        }
    }

    @Test
    void roundTrip() throws IOException {
        startAll(Role.PINGER, Role.ECHO);
        for (Pair pair : pairs) {
            pair.first().ask(WARM_UP_MILLIS, 0);
        }
        roundTrip("roundtrip", 1);
        roundTrip("roundtrip-one-core", 0);
    }

    private void roundTrip(String name, int echoCore) throws IOException {
        takeTurns(ROUNDS, echoCore, pair -> {
            long[] times = pair.first().ask(400, 0);
            assertThat(times[0]).as(pair.name()).isPositive();
            return new double[] {times[1] / 1e3, times[2] / 1e3};
        });
        for (String peer : peers()) {
            Figures.cost(name + "-vs-" + peer, median("ours", 0), median(peer, 0), "µs");
            Figures.cost(name + "-p99-vs-" + peer, median("ours", 1), median(peer, 1), "µs");
        }
        Figures.cost(name + "-signed-vs-broker", median("signed", 0), median("broker", 0), "µs");
    }

    @Test
    void throughput() throws IOException {
        startAll(Role.PUBLISHER, Role.SUBSCRIBER);
        start("ours-listening", Contender.OURS, Role.LISTENING_PUBLISHER, Role.SUBSCRIBER);
        start("socket-listening", Contender.SOCKET, Role.LISTENING_PUBLISHER, Role.SUBSCRIBER);
        for (Pair pair : pairs) {
            carry(pair, WARM_UP_MILLIS, 0);
        }

        takeTurns(ROUNDS, 1, pair -> carry(pair, 600, 0));
        for (String peer : peers()) {
            compareThroughput("-vs-" + peer, "ours", peer);
            compareThroughput("-signed-vs-" + peer, "signed", peer);
        }
        compareThroughput("-listening-vs-socket", "ours-listening", "socket-listening");
        compareThroughput("-listening-vs-broker", "ours-listening", "broker");

        takeTurns((ROUNDS + 2) / 3, 1, pair -> carry(pair, 1_000, PACED_PER_MILLISECOND));
        for (String peer : peers()) {
            Figures.cost("receiver-cpu-vs-" + peer, median("ours", 2), median(peer, 2), "µs/message");
            Figures.cost("receiver-allocation-vs-" + peer, median("ours", 3), median(peer, 3), "bytes/message");
        }
    }

    private void compareThroughput(String suffix, String ours, String peer) {
        Figures.rate("throughput" + suffix, median(ours, 0), median(peer, 0), "messages/s");
        Figures.cost("loss" + suffix, meanLoss(ours), meanLoss(peer), "%");
    }

    /** Gives the messages delivered in a second, the percentage lost, and the receiver's microseconds and bytes for each. */
    private static double[] carry(Pair pair, int millis, int perMillisecond) throws IOException {
        long sent = pair.first().ask(millis, perMillisecond)[0];
        long[] got = pair.second().ask(0, 0);
        assertThat(got[0]).as(pair.name()).isPositive();
        return new double[] {
            got[0] * 1e9 / got[1], 100.0 * (sent - got[0]) / sent, got[2] / 1e3 / got[0], (double) got[3] / got[0]
        };
    }

    private void startAll(Role first, Role second) throws IOException {
        for (Contender contender : Contender.values()) {
            if (contender != Contender.REFERENCE || !WorkerProcess.REFERENCE_JAR.isEmpty()) {
                start(contender.name().toLowerCase(Locale.ROOT), contender, first, second);
            }
        }
    }

    private void start(String name, Contender contender, Role first, Role second) throws IOException {
        int port = contender == Contender.BROKER ? mosquitto.port : Loopback.freePort();
        pairs.add(
                new Pair(name, new WorkerProcess(contender, first, port), new WorkerProcess(contender, second, port)));
    }

    /** The broker is left to the scheduler, which gives it the core with more room. */
    private void takeTurns(int count, int secondCore, Round round) throws IOException {
        rounds.clear();
        for (Pair pair : pairs) {
            pair.first().pin(0);
            pair.second().pin(secondCore);
        }
        for (int i = 0; i < count; i++) {
            for (Pair pair : pairs) {
                rounds.computeIfAbsent(pair.name(), unused -> new ArrayList<>()).add(round.run(pair));
            }
        }
    }

    private List<String> peers() {
        return Stream.of("broker", "socket", "reference")
                .filter(rounds::containsKey)
                .toList();
    }

    private double median(String name, int column) {
        return Figures.median(rounds.get(name).stream().mapToDouble(round -> round[column]));
    }

    private double meanLoss(String name) {
        return rounds.get(name).stream()
                .mapToDouble(round -> round[1])
                .average()
                .orElseThrow();
    }
}

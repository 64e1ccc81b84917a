/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.viewer.Endpoints;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Sends numbered packets at an even rate. */
@Command(
        name = "send",
        description = "Sends numbered packets at --send-rate. A high rate can swamp Wi-Fi and small devices.",
        footer = {
            "%nExamples:",
            "  mqttudp losstest send",
            "  mqttudp losstest send --send-rate 50000 --destination 192.168.1.20"
        })
@NonNullByDefault
final class LossTestSendCommand implements Callable<Integer> {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
    private static final int MARKER_COPIES = 3;
    private static final long MARKER_PAUSE_MILLIS = 100;
    /** After a stall, the rate resumes with no more of a burst than this. */
    private static final long MAX_CATCH_UP = TimeUnit.MILLISECONDS.toNanos(20);

    @Mixin
    BusOptions options = new BusOptions();

    @Option(
            names = {"-W", "--seconds"},
            paramLabel = "SECONDS",
            description = "End after so many seconds (default: 10, unless -C is given).")
    String seconds = "";

    @Option(
            names = {"-C", "--count"},
            paramLabel = "COUNT",
            description = "End after so many packets.")
    String count = "";

    private long sent;
    private long sendingNanos;

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException, RefusedException {
        Parameters given = new Parameters(Map.of("--count", count, "--seconds", seconds));
        long limit = count.isEmpty() ? Long.MAX_VALUE : given.integer("--count", 1, 1, Integer.MAX_VALUE);
        Duration time = given.seconds("--seconds");
        if (time.isZero() && !seconds.isEmpty()) {
            throw given.wrong("--seconds", "is no time at all");
        }
        long nanos = !time.isZero() ? time.toNanos() : count.isEmpty() ? DEFAULT_TIME.toNanos() : Long.MAX_VALUE;
        BusSettings settings = options.settings();
        int rate = settings.sendRate();
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus()) {
            // The bus's own pacing would begin with a burst.
            BusSettings unpaced =
                    new BusSettings(settings.network().sendOnly(), 0, false, settings.acknowledge(), settings.keys());
            LinkState.Up link = running.start(unpaced);
            Terminal.status("Sending " + (rate == 0 ? "as fast as possible" : rate + " packets a second") + " to "
                    + link.destinations().stream().map(Endpoints::text).collect(Collectors.joining(", ")));
            mark(running.bus, LossTestCommand.START);
            try {
                sendNumbers(running.bus, rate, limit, nanos);
            } finally {
                Terminal.print(String.format(
                        Locale.ROOT,
                        "Sent %d packets in %.1f s, %.0f a second",
                        sent,
                        sendingNanos / 1e9,
                        LossTestCommand.rate(sent, sendingNanos)));
                mark(running.bus, Long.toString(sent));
            }
            return ExitStatus.OK;
        }
    }

    private void sendNumbers(Bus bus, int rate, long limit, long nanos)
            throws IOException, InterruptedException, RefusedException {
        long interval = rate == 0 ? 0 : TimeUnit.SECONDS.toNanos(1) / rate;
        long start = System.nanoTime();
        long due = 0;
        long nextProgress = LossTestCommand.PROGRESS_PERIOD;
        while (sent < limit && due < nanos) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            long elapsed = System.nanoTime() - start;
            if (elapsed < due) {
                LockSupport.parkNanos(due - elapsed);
                continue;
            }
            send(bus, LossTestCommand.TOPIC, Long.toString(sent));
            sent++;
            sendingNanos = elapsed;
            due = Math.max(due, elapsed - MAX_CATCH_UP) + interval;
            if (elapsed >= nextProgress) {
                Terminal.status(TimeUnit.NANOSECONDS.toSeconds(elapsed) + " s: " + sent + " sent");
                nextProgress = elapsed + LossTestCommand.PROGRESS_PERIOD;
            }
        }
    }

    private static void mark(Bus bus, String marker) throws IOException, InterruptedException, RefusedException {
        for (int copy = 0; copy < MARKER_COPIES; copy++) {
            send(bus, LossTestCommand.RUN_TOPIC, marker);
            Thread.sleep(MARKER_PAUSE_MILLIS);
        }
    }

    /** Waits while the system's buffer is full, so that what is counted has left. */
    private static void send(Bus bus, String topic, String value) throws IOException, RefusedException {
        CompletableFuture<Outcome> outcome = new CompletableFuture<>();
        bus.publish(Publication.of(topic, value).then(outcome::complete));
        if (outcome.join() != Outcome.SENT) {
            throw new IOException("The test ended early, because a packet could not be sent");
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

import com.google.gson.Gson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Counts a loss test's packets, and reports when its senders have finished. */
@Command(
        name = "receive",
        description = "Counts what a sender's run brings, and ends with it.",
        footer = {"%nExamples:", "  mqttudp losstest receive", "  mqttudp losstest receive --json -W 60"})
@NonNullByDefault
final class LossTestReceiveCommand implements Callable<Integer> {
    private static final Duration DEFAULT_PATIENCE = Duration.ofMinutes(10);

    @Mixin
    BusOptions options = new BusOptions();

    @Option(
            names = {"-W", "--seconds"},
            paramLabel = "SECONDS",
            description = "End after so many seconds at the latest (default: 600).")
    String seconds = "";

    @Option(names = "--json", description = "Print each sender's summary as a JSON object.")
    boolean json;

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        Duration patience = new Parameters(Map.of("--seconds", seconds)).seconds("--seconds");
        BusSettings settings = options.settings();
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus()) {
            LossTally tally = new LossTally(running.bus.scheduler());
            running.bus.observe(tally);
            running.start(settings);
            Terminal.status("Listening on UDP port " + settings.network().port() + " for losstest send");
            long deadline = System.nanoTime() + (patience.isZero() ? DEFAULT_PATIENCE : patience).toNanos();
            try {
                while (!tally.isFinished() && deadline - System.nanoTime() > 0) {
                    TimeUnit.NANOSECONDS.sleep(Math.min(LossTestCommand.PROGRESS_PERIOD, deadline - System.nanoTime()));
                    tally.results().forEach(result -> Terminal.status(result.text()));
                }
            } finally {
                tally.results().forEach(result -> Terminal.print(json ? new Gson().toJson(result) : result.text()));
            }
            if (tally.results().isEmpty()) {
                Terminal.error("No sender was heard. Check that both ends use the same port, network and key");
                return ExitStatus.NO_ANSWER;
            }
            return ExitStatus.OK;
        }
    }
}

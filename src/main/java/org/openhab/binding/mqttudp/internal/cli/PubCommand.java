/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.Publication.Outcome;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Sends one value, or each line of standard input. */
@Command(
        name = "pub",
        description = "Sends a value.",
        footer = {
            "%nExamples:",
            "  mqttudp pub -t hall/light -m ON",
            "  mqttudp pub -t garage/door -m CLOSE -q 1",
            "  read-meter | mqttudp pub -t meter/power -l"
        })
@NonNullByDefault
final class PubCommand implements Callable<Integer> {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    @Mixin
    BusOptions options = new BusOptions();

    @Option(
            names = {"-t", "--topic"},
            required = true,
            paramLabel = "TOPIC",
            description = "The topic.")
    String topic = "";

    @Option(
            names = {"-m", "--message"},
            paramLabel = "VALUE",
            description = "The value.")
    @Nullable
    String message;

    @Option(
            names = {"-l", "--stdin-line"},
            description = "Send each line of standard input.")
    boolean lines;

    @Option(
            names = {"-q", "--qos"},
            paramLabel = "QOS",
            description = "1 resends each value until it is acknowledged.")
    String qos = "";

    @Override
    public Integer call() throws IOException, SettingException {
        String single = message;
        if (lines == (single != null)) {
            throw new SettingException("Give either -m VALUE or -l");
        }
        Parameters given = new Parameters(Map.of("-q", qos));
        int level = given.integer("-q", 0, 0, 2);
        String fault = Topics.nameFault(topic);
        if (fault != null) {
            throw new SettingException(Printable.quote(topic) + " is not a topic: " + fault);
        }
        BusSettings settings = options.settings();
        try (CommandBus running = new CommandBus()) {
            // Only a broadcast ack needs the shared port.
            running.start(
                    settings,
                    level > 0 ? settings.network() : settings.network().sendOnly());
            return single == null ? sendLines(running.bus, level) : send(running.bus, single.getBytes(UTF_8), level);
        }
    }

    private int sendLines(Bus bus, int level) throws IOException {
        // Latin-1 keeps the bytes as they are, so the bus can refuse a line that is not UTF-8.
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
        int status = ExitStatus.OK;
        long count = 0;
        long failures = 0;
        long firstFailure = 0;
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String value = ++count == 1 ? line.replaceFirst("^" + BYTE_ORDER_MARK, "") : line;
            int outcome = send(bus, value.getBytes(StandardCharsets.ISO_8859_1), level);
            if (outcome != ExitStatus.OK && failures++ == 0) {
                firstFailure = count;
            }
            status = Math.max(status, outcome);
        }
        if (failures > 0) {
            // The bus tells each cause only once.
            Terminal.error(failures + " of " + count + " lines failed, the first being line " + firstFailure);
        }
        return status;
    }

    private int send(Bus bus, byte[] payload, int level) {
        CompletableFuture<Outcome> outcome = new CompletableFuture<>();
        try {
            bus.publish(Publication.of(topic, payload).withQos(level).then(outcome::complete));
        } catch (RefusedException alreadyReported) {
            return ExitStatus.FAILED;
        }
        return switch (outcome.join()) {
            case SENT, ACKNOWLEDGED -> ExitStatus.OK;
            case UNACKNOWLEDGED -> ExitStatus.NO_ANSWER;
            case NETWORK_DOWN -> ExitStatus.FAILED;
            case SUPERSEDED -> {
                Terminal.error("Another node wrote " + Printable.quote(topic) + " before an ack came");
                yield ExitStatus.NO_ANSWER;
            }
        };
    }
}

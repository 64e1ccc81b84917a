/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Answers requests from a file. */
@Command(
        name = "serve",
        description = "Answers requests from a properties file, for nodes that ask for their settings at start.",
        footer = {
            "%nThe file is UTF-8, with lines such as:",
            "  boiler/setpoint=55",
            "%nExamples:",
            "  mqttudp serve settings.properties"
        })
@NonNullByDefault
final class ServeCommand implements Callable<Integer> {
    @Mixin
    BusOptions options = new BusOptions();

    @CommandLine.Parameters(paramLabel = "FILE", description = "Lines of the form topic=value.")
    Path file = Path.of("");

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        BusSettings settings = options.settings();
        Map<String, String> values = ServedFile.read(file, settings.longPackets());
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus()) {
            values.forEach((topic, value) -> running.bus.serve(topic, () -> value.getBytes(UTF_8)));
            running.start(settings);
            Terminal.status("Serving " + values.size() + (values.size() == 1 ? " topic" : " topics") + " on UDP port "
                    + settings.network().port());
            new CountDownLatch(1).await();
            return ExitStatus.OK;
        }
    }
}

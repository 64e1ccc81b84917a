/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.viewer.Viewer;
import org.openhab.binding.mqttudp.internal.viewer.http.ViewerServer;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the traffic viewer. */
@Command(
        name = "view",
        description = "Shows the bus in a browser: topics, packets, hosts and node settings.",
        footer = {"%nExamples:", "  mqttudp view", "  mqttudp view --http-address 192.168.1.10"})
@NonNullByDefault
final class ViewCommand implements Callable<Integer> {
    @Mixin
    BusOptions options = new BusOptions();

    @Mixin
    HttpOptions http = new HttpOptions();

    @Option(
            names = "--http-address",
            paramLabel = "ADDRESS",
            description = "Serve the page on this address or name, behind a token (default: 127.0.0.1).")
    String host = "127.0.0.1";

    @Option(
            names = {"-W", "--seconds"},
            paramLabel = "SECONDS",
            description = "End after so many seconds.")
    String seconds = "";

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        Duration time = new Parameters(Map.of("--seconds", seconds)).seconds("--seconds");
        InetSocketAddress address = http.on(host);
        BusSettings settings = options.settings();
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus();
                Viewer viewer = new Viewer(running.bus, settings);
                ViewerServer server = new ViewerServer(viewer, address)) {
            running.start(settings);
            Terminal.status("Viewing UDP port " + settings.network().port() + " at " + server.url());
            Thread.sleep(time.isZero() ? Long.MAX_VALUE : time.toMillis());
            return ExitStatus.OK;
        }
    }
}

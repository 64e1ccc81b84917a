/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.demo.House;
import org.openhab.binding.mqttudp.internal.viewer.Viewer;
import org.openhab.binding.mqttudp.internal.viewer.http.ViewerServer;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the simulated house and a viewer. */
@Command(
        name = "demo",
        description = "Runs a simulated house on loopback, on UDP port " + DemoCommand.PORT + ", with the viewer.",
        footer = {"%nExamples:", "  mqttudp demo", "  mqttudp demo --seconds 60 --http-port 0"})
@NonNullByDefault
final class DemoCommand implements Callable<Integer> {
    /** Not 1883, where an openHAB on this host would take the demo's presses for real ones. */
    static final String PORT = "18830";

    private static final String LOOPBACK = "127.0.0.1";
    private static final int MAX_UNPRINTED = 1_000;
    /** Every device would repeat the viewer's warning about a bad packet. */
    private static final Ledger.Log BUGS_ONLY = new Ledger.Log() {
        @Override
        public void warn(String message) {}

        @Override
        public void bug(String message, RuntimeException cause) {
            Terminal.LOG.bug(message, cause);
        }
    };

    @Mixin
    BusOptions options = new BusOptions();

    @Mixin
    HttpOptions http = new HttpOptions();

    @Option(
            names = {"-W", "--seconds"},
            paramLabel = "SECONDS",
            description = "End after so many seconds; 0 is never (default: 600).")
    String seconds = "600";

    @Option(names = "--addon-jar", hidden = true)
    String addonJar = "";

    private final List<CommandBus> nodes = new ArrayList<>();
    private final BlockingQueue<String> news = new LinkedBlockingQueue<>(MAX_UNPRINTED);

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        Duration time = new Parameters(Map.of("--seconds", seconds)).seconds("--seconds");
        BusSettings settings = loopbackSettings();
        InetSocketAddress address = http.on(LOOPBACK);
        try (CtrlC ctrlC = new CtrlC();
                Viewer viewer = new Viewer(newNode(settings, Terminal.LOG), settings);
                ViewerServer server = new ViewerServer(viewer, address)) {
            long deadline = System.nanoTime() + (time.isZero() ? Long.MAX_VALUE : time.toNanos());
            House house = new House(() -> newNode(settings, BUGS_ONLY), news::offer);
            Terminal.status("A simulated house is running on loopback, UDP port "
                    + settings.network().port() + ". It ends on Ctrl-C"
                    + (time.isZero() ? "." : ", or after " + seconds.strip() + " s."));
            print("", "  Viewer:     " + server.url());
            if (!addonJar.isEmpty()) {
                print("  Add-on jar: " + addonJar);
            }
            print("", "One press, with no broker:");
            String result = house.showOnePress();
            for (String line = news.poll(); line != null; line = news.poll()) {
                print(line);
            }
            print(result, "", "Now you: in the viewer, send OFF to hall/light or DOWN to den/blind/set.");
            narrateUntil(deadline);
            return ExitStatus.OK;
        } finally {
            nodes.forEach(CommandBus::close);
        }
    }

    BusSettings loopbackSettings() throws SettingException {
        if (!options.networkInterface.isEmpty()) {
            throw new SettingException("The demo keeps to loopback, so it takes no --network-interface");
        }
        options.networkInterface = LOOPBACK;
        if (options.port.isBlank()) {
            options.port = PORT;
        }
        BusSettings settings = options.settings();
        if (!settings.network().destinations().stream().allMatch(InetAddress::isLoopbackAddress)) {
            throw new SettingException("The demo keeps to loopback, so --destination must begin with 127");
        }
        return settings;
    }

    private Bus newNode(BusSettings settings, Ledger.Log log) throws IOException {
        CommandBus node = new CommandBus(log);
        nodes.add(node);
        node.start(settings);
        return node.bus;
    }

    private void narrateUntil(long deadline) throws InterruptedException {
        while (deadline - System.nanoTime() > 0 && Terminal.flush()) {
            String line = news.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line != null) {
                print(line);
            }
        }
    }

    private static void print(String... lines) {
        Stream.of(lines).forEach(Terminal::print);
        Terminal.flush();
    }
}

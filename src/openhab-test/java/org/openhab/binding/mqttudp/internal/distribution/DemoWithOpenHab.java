/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.cli.Main;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;

/** What {@code mvn -Pdemo,openhab} runs: a real openHAB with the add-on and the examples, and then the demo command. */
public final class DemoWithOpenHab {
    /** That of the examples and of the demo command. */
    static final int BUS_PORT = 18_830;

    private static final Path SETTINGS = Path.of("src", "openhab-test", "demo");

    private static final int HTTPS_PORT = 8443;
    private static final int CONSOLE_PORT = 8101;
    /** These would use the network, and have no setting that turns them off. */
    private static final List<String> UNWANTED_COMPONENTS = List.of(
            "org.openhab.lsp", "org.openhab.marketplace", "org.openhab.core.io.transport.mdns.internal.MDNSClientImpl");

    private DemoWithOpenHab() {}

    public static void main(String[] demoCommand) {
        Path addon = Path.of(System.getProperty("addon.jar"));
        try {
            for (int port : List.of(OpenHab.ADDRESS.getPort(), HTTPS_PORT, CONSOLE_PORT)) {
                requireFree(port);
            }
            System.out.println("Starting openHAB, which takes a minute or two.");
            // It is ended when this process ends.
            OpenHab openHab = new OpenHab(
                    Path.of(System.getProperty("openhab.dist")).toAbsolutePath(),
                    addon.resolveSibling("demo-openhab"),
                    System.getProperty("openhab.java"),
                    "-Xmx512m");
            openHab.install(fresh -> furnish(fresh, addon));
            awaitBridge(openHab.home);
        } catch (IOException | RuntimeException | AssertionError e) {
            System.err.println("The demo cannot start: " + e.getMessage());
            System.exit(1);
        }
        System.out.println(
                "openHAB is ready at " + OpenHab.ADDRESS + "/ with a switch and a blind that move the house.");
        System.out.println("It also listens on 127.0.0.1, ports " + HTTPS_PORT + " (HTTPS), " + CONSOLE_PORT
                + " (console) and a random one (shutdown).");
        System.out.println();
        Main.main(demoCommand);
    }

    private static void requireFree(int port) throws IOException {
        try {
            new ServerSocket(port, 1, InetAddress.getByName(OpenHab.ADDRESS.getHost())).close();
        } catch (IOException e) {
            throw new IOException(
                    "TCP port " + port + " is taken. Stop the program that holds it, perhaps another openHAB", e);
        }
    }

    private static void furnish(OpenHab fresh, Path addon) {
        fresh.copy(addon, "addons/" + addon.getFileName());
        fresh.copy(Path.of("doc/examples/house.things"), "conf/things/house.things");
        fresh.copy(Path.of("doc/examples/house.items"), "conf/items/house.items");
        // Settings under conf would be read too late: the scans have begun by then.
        fresh.copy(SETTINGS.resolve("org.openhab.addons.cfg"), "userdata/etc/org.openhab.addons.cfg");
        // With an overview page, the UI also skips its setup wizard.
        fresh.copy(SETTINGS.resolve("overview.json"), "userdata/jsondb/uicomponents_ui_page.json");
        UNWANTED_COMPONENTS.forEach(pid -> fresh.write(
                "userdata/etc/" + pid + ".cfg", "osgi.ds.satisfying.condition.target=(osgi.condition.id=never)\n"));
    }

    /** Things cannot be read without a login, but a bridge answers a ping. */
    private static void awaitBridge(Path home) {
        Bus probe = Loopback.startBus(BUS_PORT, new RecordingLog());
        try {
            await("the bridge; see the logs in " + home)
                    .atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> {
                        probe.ping();
                        return !probe.peers().isEmpty();
                    });
        } finally {
            probe.stop();
        }
    }
}

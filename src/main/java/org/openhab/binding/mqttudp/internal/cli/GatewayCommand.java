/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.gateway.Gateway;
import org.openhab.binding.mqttudp.internal.gateway.GatewaySettings;
import org.openhab.binding.mqttudp.internal.gateway.GatewayState;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The gateway without openHAB. */
@Command(
        name = "gateway",
        description = "Joins the bus to a classic MQTT broker.",
        footer = {
            "%nA route is: pattern [in|out|both [qos [local-prefix remote-prefix]]]",
            "The bus is the local side, and the default direction is out.",
            "%nExamples:",
            "  mqttudp gateway --broker tcp://192.168.1.5 --route 'home/# both' --retain 'home/+/temp'",
            "  mqttudp gateway --broker ssl://mqtt.example.org -u cabin --route '# both 1 \"\" cabin/'"
        })
@NonNullByDefault
final class GatewayCommand implements Callable<Integer> {
    private static final String PASSWORD_VARIABLE = "MQTTUDP_BROKER_PASSWORD";

    @Mixin
    BusOptions options = new BusOptions();

    @Option(
            names = "--broker",
            required = true,
            paramLabel = "URL",
            description = "A tcp://, ssl://, ws:// or wss:// URL; may be repeated, and they are tried in turn.")
    List<String> brokers = new ArrayList<>();

    @Option(names = "--route", required = true, paramLabel = "ROUTE", description = "What crosses; may be repeated.")
    List<String> routes = new ArrayList<>();

    @Option(
            names = "--retain",
            paramLabel = "FILTER",
            description = "Topics of the bus to publish retained and to catch up after an outage; may be repeated.")
    List<String> retain = new ArrayList<>();

    @Option(
            names = {"-u", "--username"},
            paramLabel = "NAME",
            description = "The login at the broker.")
    String username = "";

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "Holds the password (default: the variable " + PASSWORD_VARIABLE + ").")
    @Nullable
    Path passwordFile;

    @Option(
            names = {"-i", "--client-id"},
            paramLabel = "ID",
            description = "The name at the broker (default: a unique one).")
    String clientId = "";

    @Option(
            names = {"-k", "--keep-alive"},
            paramLabel = "SECONDS",
            description = "Ping an idle broker this often (default: 60).")
    String keepAlive = "";

    @Option(
            names = {"-c", "--disable-clean-session"},
            description = "Let the broker queue messages during an outage, old presses too. Needs --client-id.")
    boolean keepSession;

    @Option(
            names = "--mqtt-version",
            paramLabel = "VERSION",
            description = "5 (default; 3.1.1 where the broker has no 5) or 3.1.1.")
    String mqttVersion = "";

    @Option(
            names = {"--ca-file", "--cafile"},
            paramLabel = "FILE",
            description = "Trust only the authorities in this PEM file (default: the system's).")
    String caFile = "";

    @Option(names = "--cert-file", paramLabel = "FILE", description = "The client certificate, as PEM.")
    String certFile = "";

    @Option(
            names = "--cert-key-file",
            paramLabel = "FILE",
            description = "The client certificate's private key, as PEM.")
    String keyFile = "";

    @Option(names = "--status-topic", paramLabel = "TOPIC", description = "The broker retains online or offline here.")
    String statusTopic = "";

    @Option(
            names = "--suppress-repeats",
            paramLabel = "SECONDS",
            description = "For so long, skip a value equal to the topic's latest.")
    String suppressRepeats = "";

    @Override
    public Integer call() throws IOException, SettingException, InterruptedException {
        BusSettings busSettings = options.settings();
        GatewaySettings settings = settings();
        // Netty wants this only to name its channels, and complains on a host with no network card.
        System.setProperty("io.netty.machineId", "00:00:00:00:00:01");
        BlockingQueue<GatewayState> states = new LinkedBlockingQueue<>();
        try (CtrlC ctrlC = new CtrlC();
                CommandBus running = new CommandBus()) {
            running.start(busSettings);
            Gateway gateway =
                    Gateway.start(running.bus, settings, SystemScheduler.daemonThreads("mqttudp-broker"), states::add);
            try {
                while (true) {
                    print(states.take());
                }
            } finally {
                gateway.close();
                running.bus
                        .ledger()
                        .drops()
                        .forEach((reason, count) -> Terminal.status("Dropped (" + reason.label() + "): " + count));
            }
        }
    }

    private static void print(GatewayState state) {
        if (state instanceof GatewayState.Connected connected) {
            Terminal.status("Connected to " + connected.broker() + " with MQTT " + connected.version() + "; "
                    + (connected.active() ? "forwarding" : "standing by for another gateway"));
        } else if (state instanceof GatewayState.Down down) {
            Terminal.error(asOptions(down.cause()) + ". Trying again");
        }
    }

    private GatewaySettings settings() throws SettingException {
        Map<String, Object> given = new HashMap<>();
        given.put("brokers", brokers);
        given.put("routes", routes);
        given.put("retain", retain);
        given.put("username", username);
        given.put("password", password());
        given.put("clientId", clientId);
        given.put("keepAlive", keepAlive);
        given.put("cleanSession", !keepSession);
        given.put("mqttVersion", mqttVersion);
        given.put("caFile", caFile);
        given.put("certFile", certFile);
        given.put("keyFile", keyFile);
        given.put("statusTopic", statusTopic);
        given.put("suppressRepeats", suppressRepeats);
        try {
            return GatewaySettings.of(new Parameters(given));
        } catch (SettingException e) {
            throw new SettingException(asOptions(e.getMessage()));
        }
    }

    /** Here --key-file is the bus's signing key. */
    private static String asOptions(String message) {
        return message.replaceAll("(^|and )keyFile", "$1certKeyFile");
    }

    private String password() throws SettingException {
        Path file = passwordFile;
        if (file != null) {
            return KeyFile.read(file, "password", PASSWORD_VARIABLE);
        }
        String password = Objects.requireNonNullElse(System.getenv(PASSWORD_VARIABLE), "");
        Launcher.requireDecoded(PASSWORD_VARIABLE, password);
        return password;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

import picocli.CommandLine.Option;

/** The options that all commands share. They are the bridge's parameters, and are read by the same code. */
@NonNullByDefault
final class BusOptions {
    static final String KEY_VARIABLE = "MQTTUDP_KEY";

    @Option(
            names = {"-p", "--port"},
            paramLabel = "PORT",
            description = "UDP port of the bus (default: 1883).")
    String port = "";

    @Option(
            names = "--destination",
            paramLabel = "ADDRESS",
            description =
                    "Broadcast, multicast or unicast address; may be repeated (default: the first network's broadcast address).")
    List<String> destinations = new ArrayList<>();

    @Option(names = "--network-interface", paramLabel = "NAME", description = "Talk on this network only.")
    String networkInterface = "";

    @Option(
            names = "--allowed-senders",
            paramLabel = "RANGE",
            description = "Addresses or CIDR ranges to listen to (default: attached networks and destinations).")
    List<String> allowedSenders = new ArrayList<>();

    @Option(names = "--send-rate", paramLabel = "N", description = "Packets a second; 0 is unlimited (default: 10).")
    String sendRate = "";

    @Option(
            names = "--long-packets",
            description = "Send more than 125 bytes of topic and payload, which stops some peers.")
    boolean longPackets;

    @Option(
            names = "--acknowledge",
            paramLabel = "WHERE",
            description = "Where acks go: sender (default), broadcast or off.")
    String acknowledge = "";

    @Option(
            names = "--key-file",
            paramLabel = "FILE",
            description = "Sign and verify with the key in this file (default: the variable " + KEY_VARIABLE + ").")
    @Nullable
    Path keyFile;

    @Option(names = "--require-timestamp", description = "With a key, refuse packets that carry no time.")
    boolean requireTimestamp;

    BusSettings settings() throws SettingException {
        return BusSettings.of(new Parameters(Map.of(
                "port", port,
                "destination", destinations,
                "networkInterface", networkInterface,
                "allowedSenders", allowedSenders,
                "sendRate", sendRate,
                "longPackets", longPackets,
                "acknowledge", acknowledge,
                "key", key(),
                "requireTimestamp", requireTimestamp)));
    }

    private String key() throws SettingException {
        Path file = keyFile;
        if (file != null) {
            return KeyFile.read(file);
        }
        String key = Objects.requireNonNullElse(System.getenv(KEY_VARIABLE), "");
        Launcher.requireDecoded(KEY_VARIABLE, key);
        if (key.isEmpty() && requireTimestamp) {
            throw new SettingException("--require-timestamp needs a key, from --key-file or " + KEY_VARIABLE);
        }
        return key;
    }
}

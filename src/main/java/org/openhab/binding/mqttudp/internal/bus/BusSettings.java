/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openhab.binding.mqttudp.internal.transport.NetworkSettings;
import org.openhab.binding.mqttudp.internal.transport.Subnet;

/**
 * A bus's settings. The bridge and the command line both read them with {@link #of}.
 *
 * @param sendRate packets a second; zero is unlimited
 */
@NonNullByDefault
public record BusSettings(
        NetworkSettings network, int sendRate, boolean longPackets, Acknowledge acknowledge, Keys keys) {
    public static final int DEFAULT_SEND_RATE = 10;

    private static final int MAX_PORT = 65_535;
    private static final int MAX_SEND_RATE = 1_000_000;

    /** Where a PUBACK goes. */
    public enum Acknowledge {
        SENDER,
        BROADCAST,
        OFF
    }

    /** The signing keys; an empty one is not set. */
    public record Keys(String current, String previous, boolean requireTimestamp) {
        @Override
        public String toString() {
            return current.isEmpty() ? "no key" : "a key";
        }
    }

    public static BusSettings of(Parameters parameters) throws SettingException {
        List<InetAddress> destinations = new ArrayList<>();
        for (Subnet destination : subnets(parameters, "destination")) {
            if (destination.prefix() != Integer.SIZE || destination.address() == 0) {
                throw parameters.wrong("destination", "names a network. Give its broadcast address instead");
            }
            destinations.add(destination.inetAddress());
        }
        NetworkSettings network = new NetworkSettings(
                parameters.integer("port", NetworkSettings.DEFAULT_PORT, 1, MAX_PORT),
                List.copyOf(destinations),
                Printable.escape(parameters.text("networkInterface")),
                subnets(parameters, "allowedSenders"),
                true);
        Keys keys = new Keys(
                key(parameters, "key"), key(parameters, "previousKey"), parameters.flag("requireTimestamp", false));
        if (keys.current().isEmpty() && (!keys.previous().isEmpty() || keys.requireTimestamp())) {
            throw new SettingException("previousKey and requireTimestamp protect nothing unless key is set");
        }
        return new BusSettings(
                network,
                parameters.integer("sendRate", DEFAULT_SEND_RATE, 0, MAX_SEND_RATE),
                parameters.flag("longPackets", false),
                parameters.option("acknowledge", Acknowledge.SENDER),
                keys);
    }

    private static List<Subnet> subnets(Parameters parameters, String name) throws SettingException {
        Set<Subnet> subnets = new LinkedHashSet<>();
        for (String word : parameters.words(name)) {
            Subnet subnet = Subnet.parse(word);
            if (subnet == null) {
                throw new SettingException(
                        name + " " + Printable.quote(word) + " is not an IPv4 address such as 192.168.1.255");
            }
            subnets.add(subnet);
        }
        return List.copyOf(subnets);
    }

    private static String key(Parameters parameters, String name) throws SettingException {
        String key = parameters.verbatim(name);
        if (key.getBytes(UTF_8).length > Signer.MAX_KEY_BYTES) {
            throw new SettingException(
                    name + " is longer than " + Signer.MAX_KEY_BYTES + " bytes, which other peers cannot use");
        }
        return key;
    }
}

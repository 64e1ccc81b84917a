/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.net.InetSocketAddress;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

import picocli.CommandLine.Option;

/** Where the viewer is served. */
@NonNullByDefault
final class HttpOptions {
    static final int DEFAULT_PORT = 8183;

    @Option(
            names = "--http-port",
            paramLabel = "PORT",
            description = "TCP port of the page; 0 takes a free one (default: " + DEFAULT_PORT + ").")
    String port = "";

    InetSocketAddress on(String host) throws SettingException {
        Parameters given = new Parameters(Map.of("--http-port", port, "--http-address", host));
        InetSocketAddress address = new InetSocketAddress(
                given.text("--http-address"), given.integer("--http-port", DEFAULT_PORT, 0, 65_535));
        if (address.isUnresolved()) {
            throw given.wrong("--http-address", "is not an address or a known host name");
        }
        return address;
    }
}

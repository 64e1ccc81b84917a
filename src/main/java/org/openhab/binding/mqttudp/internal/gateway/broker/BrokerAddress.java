/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/**
 * Where a broker listens. Its text is the same for every spelling, and omits the query, which may hold a token.
 *
 * @param path of a WebSocket, without the leading slash
 */
@NonNullByDefault
public record BrokerAddress(Scheme scheme, String host, int port, String path, String query) {
    private static final int MAX_PORT = 65_535;

    /** Not {@link java.net.URI}, which refuses the underscores in container names. */
    private static final Pattern URL = Pattern.compile("(?:(?<scheme>\\w+)://)?(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])"
            + "(?::(?<port>\\d{1,6}))?(?:/(?<path>[^?]*))?(?:\\?(?<query>.*))?");

    /** How the connection is carried. */
    public enum Scheme {
        TCP(1883),
        SSL(8883),
        WS(80),
        WSS(443);

        private final int defaultPort;

        Scheme(int defaultPort) {
            this.defaultPort = defaultPort;
        }

        public boolean isSecure() {
            return this == SSL || this == WSS;
        }

        boolean isWebSocket() {
            return this == WS || this == WSS;
        }
    }

    static BrokerAddress parse(String text) throws SettingException {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            throw wrong(text, "is not a URL such as tcp://192.168.1.5:1883");
        }
        Scheme scheme = switch (part(url, "scheme").toLowerCase(Locale.ROOT)) {
            case "", "tcp", "mqtt" -> Scheme.TCP;
            case "ssl", "tls", "mqtts" -> Scheme.SSL;
            case "ws" -> Scheme.WS;
            case "wss" -> Scheme.WSS;
            default -> throw wrong(text, "does not start with tcp://, ssl://, ws:// or wss://");
        };
        int port = part(url, "port").isEmpty() ? scheme.defaultPort : Integer.parseInt(part(url, "port"));
        if (port < 1 || port > MAX_PORT) {
            throw wrong(text, "has a port that is not from 1 to " + MAX_PORT);
        }
        if (!scheme.isWebSocket() && !(part(url, "path") + part(url, "query")).isEmpty()) {
            throw wrong(text, "has a path, which only ws:// and wss:// take");
        }
        return new BrokerAddress(
                scheme, part(url, "host").toLowerCase(Locale.ROOT), port, part(url, "path"), part(url, "query"));
    }

    private static String part(Matcher url, String name) {
        return Objects.requireNonNullElse(url.group(name), "");
    }

    private static SettingException wrong(String text, String cause) {
        return new SettingException("The broker " + Printable.quote(text.replaceFirst("\\?.*", "")) + " " + cause);
    }

    /** Whether the name means another machine on each host. */
    public boolean isLoopback() {
        return host.matches("localhost|127\\.[\\d.]+|0\\.0\\.0\\.0|\\[::1]|host\\.docker\\.internal");
    }

    /** The host without the brackets of an IPv6 address. */
    String bareHost() {
        return host.replaceAll("[\\[\\]]", "");
    }

    @Override
    public String toString() {
        return scheme.name().toLowerCase(Locale.ROOT) + "://" + host + ":" + port
                + (path.isEmpty() ? "" : "/" + Printable.escape(path));
    }
}

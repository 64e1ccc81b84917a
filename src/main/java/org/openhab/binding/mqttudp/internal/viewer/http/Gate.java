/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Keeps other web sites and other hosts away from a viewer, which can switch real devices. */
@NonNullByDefault
final class Gate {
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+]|[^:\\[\\]]+)(:\\d{1,5})?");
    private static final Set<String> LOOPBACK_NAMES = Set.of("localhost", "127.0.0.1", "[::1]");

    private final String ownName;
    private final String token;

    /**
     * @param ownName the name or address that the server was told to listen on
     * @param token empty if none is needed
     */
    Gate(String ownName, String token) {
        this.ownName = ownName;
        this.token = token;
    }

    /** Beyond loopback, and also where calls would lend the bus's key to this host's other users. */
    static boolean needsToken(InetAddress bound, boolean signs) {
        return signs || !bound.isLoopbackAddress();
    }

    /** A site that points its own name at us still sends that name. Any port will do, as a tunnel changes it. */
    boolean isOwnHost(String header, InetAddress arrivedAt) {
        Matcher host = HOST.matcher(header.toLowerCase(Locale.ROOT));
        if (!host.matches()) {
            return false;
        }
        String name = Objects.requireNonNull(host.group(1));
        return LOOPBACK_NAMES.contains(name)
                || name.equalsIgnoreCase(ownName)
                || name.equals(arrivedAt.getHostAddress());
    }

    /** Browsers name the origin of every POST; other programs need not. */
    static boolean isOwnOrigin(String origin, String host) {
        return origin.isEmpty() || origin.equalsIgnoreCase("http://" + host);
    }

    boolean admits(String authorization) {
        return token.isEmpty()
                || MessageDigest.isEqual(("Bearer " + token).getBytes(UTF_8), authorization.getBytes(UTF_8));
    }
}

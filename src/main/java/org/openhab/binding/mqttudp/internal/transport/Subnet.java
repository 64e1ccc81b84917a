/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** An IPv4 range. A single address is a range with a prefix of 32. */
@NonNullByDefault
public record Subnet(int address, int prefix) {
    // No leading zeros: some programs read those as octal.
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern FORM =
            Pattern.compile("((?:" + OCTET + "\\.){3}" + OCTET + ")(?:/(3[0-2]|[12]?\\d))?");

    /** Reads {@code 192.0.2.7} or {@code 192.0.2.0/24}; null for anything else. Never asks a name server. */
    public static @Nullable Subnet parse(String text) {
        Matcher matcher = FORM.matcher(text);
        if (!matcher.matches()) {
            return null;
        }
        int address = 0;
        for (String octet : Objects.requireNonNull(matcher.group(1)).split("\\.")) {
            address = address << 8 | Integer.parseInt(octet);
        }
        String prefix = matcher.group(2);
        return new Subnet(address, prefix == null ? Integer.SIZE : Integer.parseInt(prefix));
    }

    public static Subnet of(InetAddress address, int prefix) {
        return new Subnet(bits(address), prefix);
    }

    static int bits(InetAddress address) {
        return ByteBuffer.wrap(address.getAddress()).getInt();
    }

    boolean contains(int other) {
        return ((other ^ address) & ~hostBits()) == 0;
    }

    public InetAddress inetAddress() {
        return toInet(address);
    }

    InetAddress broadcastAddress() {
        return toInet(address | hostBits());
    }

    private int hostBits() {
        return (int) (0xffffffffL >> prefix);
    }

    private static InetAddress toInet(int bits) {
        try {
            return InetAddress.getByAddress(
                    ByteBuffer.allocate(Integer.BYTES).putInt(bits).array());
        } catch (UnknownHostException e) {
            throw new IllegalStateException("Four bytes are always an address", e);
        }
    }

    @Override
    public String toString() {
        return toInet(address & ~hostBits()).getHostAddress() + (prefix == Integer.SIZE ? "" : "/" + prefix);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import java.util.HexFormat;

/** Datagrams written as hex, with spaces wherever they help. */
final class Datagrams {
    private Datagrams() {}

    static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    static Packet decode(String hex) throws MalformedPacketException {
        return decode(bytes(hex));
    }

    static Packet decode(byte[] datagram) throws MalformedPacketException {
        return new PacketDecoder().decode(datagram, datagram.length);
    }
}

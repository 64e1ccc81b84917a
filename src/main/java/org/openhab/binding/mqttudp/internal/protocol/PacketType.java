/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The MQTT packet types that MQTT/UDP uses. */
@NonNullByDefault
public enum PacketType {
    PUBLISH(3),
    PUBACK(4),
    SUBSCRIBE(8),
    PINGREQ(12),
    PINGRESP(13);

    private static final PacketType[] ALL = values();

    final int code;

    PacketType(int code) {
        this.code = code;
    }

    public boolean hasTopic() {
        return this == PUBLISH || this == SUBSCRIBE;
    }

    public boolean isPing() {
        return this == PINGREQ || this == PINGRESP;
    }

    static PacketType of(int code) throws MalformedPacketException {
        for (PacketType type : ALL) {
            if (type.code == code) {
                return type;
            }
        }
        throw new MalformedPacketException(Malformation.UNKNOWN_TYPE);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** A datagram that is not a packet. It has no stack trace, so a flood of garbage stays cheap. */
@NonNullByDefault
public final class MalformedPacketException extends Exception {
    private static final long serialVersionUID = 1L;

    private final Malformation malformation;

    MalformedPacketException(Malformation malformation) {
        super(malformation.description(), null, false, false);
        this.malformation = malformation;
    }

    public Malformation malformation() {
        return malformation;
    }
}

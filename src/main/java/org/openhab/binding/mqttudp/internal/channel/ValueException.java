/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** A payload or a command that a channel cannot take. The message completes a sentence about it. */
@NonNullByDefault
public final class ValueException extends Exception {
    private static final long serialVersionUID = 1L;

    public ValueException(String predicate) {
        super(predicate, null, false, false);
    }

    static ValueException unsupported() {
        return new ValueException("is not a value for this type of channel");
    }
}

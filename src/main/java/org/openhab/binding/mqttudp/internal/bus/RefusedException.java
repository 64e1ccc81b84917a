/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The bus will not send something. It has already counted and logged that. */
@NonNullByDefault
public final class RefusedException extends Exception {
    private static final long serialVersionUID = 1L;

    private final DropReason reason;

    RefusedException(DropReason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public DropReason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}

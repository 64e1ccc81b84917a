/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes one bus's warnings to openHAB's log. */
@NonNullByDefault
final class BusLog implements Ledger.Log {
    private final Logger logger = LoggerFactory.getLogger(BusHandler.class);
    private final String bridge;

    BusLog(String bridge) {
        this.bridge = bridge;
    }

    @Override
    public void warn(String message) {
        logger.warn("{}: {}", bridge, message);
    }

    @Override
    public void bug(String message, RuntimeException cause) {
        logger.error("{}: {}", bridge, message, cause);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

import org.openhab.binding.mqttudp.internal.bus.Ledger;

/** Keeps warnings for a test to read, and fails the test on a bug. */
public final class RecordingLog implements Ledger.Log {
    public final List<String> warnings = new CopyOnWriteArrayList<>();

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void bug(String message, RuntimeException cause) {
        throw new AssertionError(message, cause);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The commands that will reach one channel. Not thread-safe. */
@NonNullByDefault
final class Returns {
    final Expectations expected = new Expectations();
    /** Posted through a profile. Only the Item's event tells whether they passed it, and in which form. */
    final Expectations announced = new Expectations();

    void hurry(long now, Duration patience) {
        expected.hurry(now, patience);
        announced.hurry(now, patience);
    }
}

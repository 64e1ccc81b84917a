/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Ends a subscription or cancels a timer. Closing it twice does no harm. */
@FunctionalInterface
@NonNullByDefault
public interface Registration extends AutoCloseable {
    Registration NONE = () -> {};

    @Override
    void close();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.discovery;

import java.util.concurrent.ScheduledExecutorService;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.thing.ThingUID;

@NonNullByDefault
public abstract class AbstractDiscoveryService {
    protected @NonNullByDefault({}) ScheduledExecutorService scheduler;

    protected native void thingDiscovered(DiscoveryResult result);

    protected native void thingRemoved(ThingUID thingUID);

    protected native void startBackgroundDiscovery();

    protected native void stopBackgroundDiscovery();
}

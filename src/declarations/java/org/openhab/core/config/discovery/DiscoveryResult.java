/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.discovery;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.thing.ThingUID;

@NonNullByDefault
public interface DiscoveryResult {
    ThingUID getThingUID();

    ThingTypeUID getThingTypeUID();

    @Nullable
    ThingUID getBridgeUID();

    DiscoveryResultFlag getFlag();
}

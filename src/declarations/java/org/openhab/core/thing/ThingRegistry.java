/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.common.registry.Registry;

@NonNullByDefault
public interface ThingRegistry extends Registry<Thing, ThingUID> {
    @Override
    @Nullable
    Thing get(ThingUID uid);
}

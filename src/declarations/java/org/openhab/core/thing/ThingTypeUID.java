/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class ThingTypeUID extends UID {
    public ThingTypeUID(String bindingId, String thingTypeId) {}

    public native String getId();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class ChannelUID extends UID {
    public ChannelUID(String channelUid) {}

    public ChannelUID(ThingUID thingUID, String id) {}

    public native String getId();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.link;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.ChannelUID;

@NonNullByDefault
public class ItemChannelLink {
    public native String getItemName();

    public native ChannelUID getLinkedUID();

    public native Configuration getConfiguration();
}

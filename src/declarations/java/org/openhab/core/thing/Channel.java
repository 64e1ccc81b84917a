/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.type.ChannelTypeUID;

@NonNullByDefault
public class Channel {
    public native ChannelUID getUID();

    public native @Nullable ChannelTypeUID getChannelTypeUID();

    public native @Nullable String getAcceptedItemType();

    public native Configuration getConfiguration();

    public native @Nullable String getLabel();

    public native @Nullable String getDescription();
}

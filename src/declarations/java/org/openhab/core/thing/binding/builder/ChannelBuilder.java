/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.binding.builder;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.type.ChannelTypeUID;

@NonNullByDefault
public class ChannelBuilder {
    public static native ChannelBuilder create(Channel channel);

    public native ChannelBuilder withAcceptedItemType(@Nullable String acceptedItemType);

    public native Channel build();

    public static native ChannelBuilder create(ChannelUID channelUID, @Nullable String acceptedItemType);

    public native ChannelBuilder withType(@Nullable ChannelTypeUID channelTypeUID);

    public native ChannelBuilder withLabel(String label);

    public native ChannelBuilder withConfiguration(Configuration configuration);
}

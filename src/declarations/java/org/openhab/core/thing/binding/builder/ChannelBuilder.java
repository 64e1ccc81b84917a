/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.binding.builder;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.thing.Channel;

@NonNullByDefault
public class ChannelBuilder {
    public static native ChannelBuilder create(Channel channel);

    public native ChannelBuilder withAcceptedItemType(@Nullable String acceptedItemType);

    public native Channel build();
}

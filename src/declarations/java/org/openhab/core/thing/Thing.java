/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing;

import java.util.List;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.common.registry.Identifiable;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.binding.ThingHandler;

@NonNullByDefault
public interface Thing extends Identifiable<ThingUID> {
    @Override
    ThingUID getUID();

    ThingTypeUID getThingTypeUID();

    @Nullable
    ThingUID getBridgeUID();

    List<Channel> getChannels();

    Configuration getConfiguration();

    ThingStatus getStatus();

    ThingStatusInfo getStatusInfo();

    @Nullable
    ThingHandler getHandler();

    @Nullable
    Channel getChannel(String channelId);

    Map<String, String> getProperties();
}

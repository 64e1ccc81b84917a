/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.binding;

import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingStatusDetail;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.binding.builder.ThingBuilder;
import org.openhab.core.types.State;

@NonNullByDefault
public abstract class BaseThingHandler implements ThingHandler {
    protected @NonNullByDefault({}) ScheduledExecutorService scheduler;
    protected @NonNullByDefault({}) Thing thing;

    public BaseThingHandler(Thing thing) {}

    @Override
    public native Thing getThing();

    @Override
    public native void dispose();

    public native void thingUpdated(Thing thing);

    public native void handleConfigurationUpdate(Map<String, Object> configurationParameters);

    public native void bridgeStatusChanged(ThingStatusInfo bridgeStatusInfo);

    protected native Configuration getConfig();

    protected native @Nullable Bridge getBridge();

    protected native ThingBuilder editThing();

    protected native void updateThing(Thing thing);

    protected native void updateProperties(@Nullable Map<String, String> properties);

    protected native void updateState(String channelID, State state);

    protected native void triggerChannel(String channelID, String event);

    protected native void updateStatus(
            ThingStatus status, ThingStatusDetail statusDetail, @Nullable String description);

    protected native @Nullable ThingHandlerCallback getCallback();

    protected native boolean isLinked(String channelId);

    public native void handleRemoval();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.discovery;

import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.thing.ThingUID;

@NonNullByDefault
public class DiscoveryResultBuilder {
    public static native DiscoveryResultBuilder create(ThingUID thingUID);

    public native DiscoveryResultBuilder withProperties(@Nullable Map<String, Object> properties);

    public native DiscoveryResultBuilder withRepresentationProperty(@Nullable String name);

    public native DiscoveryResultBuilder withBridge(@Nullable ThingUID bridgeUID);

    public native DiscoveryResultBuilder withLabel(@Nullable String label);

    public native DiscoveryResultBuilder withTTL(long seconds);

    public native DiscoveryResult build();
}

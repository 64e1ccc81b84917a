/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.binding.builder;

import java.util.List;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.Thing;

@NonNullByDefault
public class ThingBuilder {
    public native ThingBuilder withChannels(List<Channel> channels);

    public native Thing build();

    public native ThingBuilder withProperties(Map<String, String> properties);
}

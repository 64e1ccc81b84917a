/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.binding;

import java.util.Collection;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.types.Command;

@NonNullByDefault
public interface ThingHandler {
    Thing getThing();

    void initialize();

    void dispose();

    void handleCommand(ChannelUID channelUID, Command command);

    default Collection<Class<? extends ThingHandlerService>> getServices() {
        throw new UnsupportedOperationException();
    }
}

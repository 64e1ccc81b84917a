/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.type;

import java.util.Locale;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.thing.Channel;
import org.openhab.core.types.StateDescription;

@NonNullByDefault
public interface DynamicStateDescriptionProvider {
    @Nullable
    StateDescription getStateDescription(Channel channel, @Nullable StateDescription original, @Nullable Locale locale);
}

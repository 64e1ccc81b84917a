/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.items.events;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public abstract class ItemStatePredictedEvent extends ItemEvent {
    public static final String TYPE = new String();

    public native boolean isConfirmation();
}

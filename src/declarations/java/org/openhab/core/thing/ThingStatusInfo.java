/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public class ThingStatusInfo {
    public ThingStatusInfo(ThingStatus status, ThingStatusDetail statusDetail, @Nullable String description) {}

    public native ThingStatus getStatus();

    public native ThingStatusDetail getStatusDetail();

    public native @Nullable String getDescription();

    @Override
    public native boolean equals(@Nullable Object other);

    @Override
    public native int hashCode();
}

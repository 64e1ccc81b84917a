/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.types.util;

import javax.measure.Unit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public class UnitUtils {
    public static native @Nullable String getDimensionName(Unit<?> unit);

    public static native @Nullable Unit<?> parseUnit(@Nullable String pattern);
}

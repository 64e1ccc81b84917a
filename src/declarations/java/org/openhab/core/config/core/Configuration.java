/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.core;

import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public class Configuration {
    public Configuration(Map<String, Object> properties) {}

    public native @Nullable Object get(String key);

    public native Map<String, Object> getProperties();

    @Override
    public native boolean equals(@Nullable Object other);

    @Override
    public native int hashCode();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.storage;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public interface Storage<T> {
    @Nullable
    T put(String key, @Nullable T value);

    @Nullable
    T remove(String key);

    @Nullable
    T get(String key);
}

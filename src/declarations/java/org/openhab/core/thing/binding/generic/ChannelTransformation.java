/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.binding.generic;

import java.util.List;
import java.util.Optional;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public class ChannelTransformation {
    public ChannelTransformation(@Nullable List<String> transformationStrings) {}

    public static native boolean isValidTransformation(@Nullable String value);

    public native Optional<String> apply(String value);
}

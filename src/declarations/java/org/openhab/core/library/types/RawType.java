/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.library.types;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.types.State;

@NonNullByDefault
public class RawType implements State {
    public RawType(byte[] bytes, String mimeType) {}

    public native byte[] getBytes();

    public native String getMimeType();

    @Override
    public native String toFullString();
}

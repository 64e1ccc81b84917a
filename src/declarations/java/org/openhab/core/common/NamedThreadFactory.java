/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.common;

import java.util.concurrent.ThreadFactory;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public class NamedThreadFactory implements ThreadFactory {
    public NamedThreadFactory(String id, boolean daemonize) {}

    @Override
    public native Thread newThread(@Nullable Runnable runnable);
}

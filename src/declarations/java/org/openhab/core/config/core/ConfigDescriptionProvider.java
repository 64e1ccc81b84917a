/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.core;

import java.net.URI;
import java.util.Collection;
import java.util.Locale;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public interface ConfigDescriptionProvider {
    Collection<ConfigDescription> getConfigDescriptions(@Nullable Locale locale);

    @Nullable
    ConfigDescription getConfigDescription(URI uri, @Nullable Locale locale);
}

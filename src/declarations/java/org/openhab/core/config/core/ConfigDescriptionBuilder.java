/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.core;

import java.net.URI;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class ConfigDescriptionBuilder {
    public static native ConfigDescriptionBuilder create(URI uri);

    public native ConfigDescriptionBuilder withParameters(List<ConfigDescriptionParameter> parameters);

    public native ConfigDescriptionBuilder withParameterGroups(List<ConfigDescriptionParameterGroup> groups);

    public native ConfigDescription build();
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.config.core;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class ConfigDescription {
    public native List<ConfigDescriptionParameter> getParameters();

    public native List<ConfigDescriptionParameterGroup> getParameterGroups();
}

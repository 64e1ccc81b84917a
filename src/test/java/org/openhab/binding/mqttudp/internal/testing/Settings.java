/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import java.util.HashMap;
import java.util.Map;

import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/** Settings from {@code name=value} texts. */
public final class Settings {
    private Settings() {}

    public static Map<String, Object> map(String... assignments) {
        Map<String, Object> values = new HashMap<>();
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            values.put(parts[0], parts[1]);
        }
        return values;
    }

    public static Parameters parameters(String... assignments) {
        return new Parameters(map(assignments));
    }

    public static BusSettings bus(String... assignments) {
        try {
            return BusSettings.of(parameters(assignments));
        } catch (SettingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}

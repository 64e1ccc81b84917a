/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The units that a payload is taken to have. Any other ending, as in 3rd or 1A2B, makes it text. */
@NonNullByDefault
public final class CommonUnits {
    private static final Map<String, String> DIMENSIONS = new LinkedHashMap<>();
    /** Small devices write 21.5C or 230v, and a number channel reads that. */
    private static final Map<String, String> SPELLINGS = Map.of(
            "C", "°C", "F", "°F", "v", "V", "w", "W", "kw", "kW", "kwh", "kWh", "KWh", "kWh", "hpa", "hPa", "hz", "Hz");

    static {
        add("Temperature", "°C °F K");
        add("Dimensionless", "% ppm ppb dB");
        add("Pressure", "Pa hPa kPa bar mbar mmHg inHg psi");
        add("ElectricPotential", "V mV kV");
        add("ElectricCurrent", "A mA");
        add("ElectricCharge", "Ah mAh");
        add("ElectricResistance", "Ω kΩ");
        add("Power", "W mW kW MW VA kVA var kvar dBm");
        add("Energy", "Wh kWh MWh J kJ kvarh");
        add("Frequency", "Hz kHz MHz rpm");
        add("Illuminance", "lx");
        add("Intensity", "W/m²");
        add("Length", "mm cm m km in ft");
        add("Speed", "m/s km/h mph kn mm/h");
        add("Mass", "g kg");
        add("Volume", "l ml m³");
        add("VolumetricFlowRate", "l/min m³/h");
        add("Density", "µg/m³ g/m³");
        add("Time", "ms s min h d");
        add("Angle", "°");
    }

    private CommonUnits() {}

    private static void add(String dimension, String symbols) {
        for (String symbol : symbols.split(" ")) {
            DIMENSIONS.put(symbol, dimension);
        }
    }

    /** The symbol as openHAB writes it, or null if it is none of ours. */
    static @Nullable String symbol(String written) {
        return DIMENSIONS.containsKey(written) ? written : SPELLINGS.get(written);
    }

    /** As in an Item's type; empty for no unit. */
    static String dimension(String symbol) {
        return DIMENSIONS.getOrDefault(symbol, "");
    }

    public static Set<String> symbols() {
        return Collections.unmodifiableSet(DIMENSIONS.keySet());
    }
}

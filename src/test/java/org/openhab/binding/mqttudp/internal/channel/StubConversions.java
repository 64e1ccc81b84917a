/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;

/** Just enough for the rules to be tested. openHAB's own conversions are tested with openHAB. */
public final class StubConversions implements Conversions {
    /** The transformations, by the text that configures them. */
    final Map<String, Transformation> transformations = new HashMap<>();

    @Override
    public boolean isUnit(String symbol) {
        return Set.of("W", "kW", "°C", "%").contains(symbol);
    }

    @Override
    public BigDecimal convert(Amount amount, String unit) {
        return switch (amount.unit() + ">" + unit) {
            case "kW>W" -> amount.number().movePointRight(3);
            case "W>kW" -> amount.number().movePointLeft(3);
            default -> null;
        };
    }

    @Override
    public Color fromRgb(int[] rgb) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int[] toRgb(Color color) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Color fromXy(double x, double y) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double[] toXy(Color color) {
        throw new UnsupportedOperationException();
    }

    @Override
    public ZoneId timeZone() {
        return ZoneId.of("Europe/Berlin");
    }

    @Override
    public Transformation transformation(Parameters parameters, String name) {
        return transformations.get(parameters.text(name));
    }
}

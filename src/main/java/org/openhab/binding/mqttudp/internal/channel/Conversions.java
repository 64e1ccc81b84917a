/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.time.ZoneId;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;

/** What openHAB knows and a channel needs: units, colours, the time zone and transformations. */
@NonNullByDefault
public interface Conversions {

    /** Turns text into other text. It may be slow. */
    @FunctionalInterface
    interface Transformation {
        /**
         * @return null if a step filtered the text out
         * @throws ValueException if the chain could not run
         */
        @Nullable
        String apply(String text) throws ValueException;
    }

    boolean isUnit(String symbol);

    /** Null if the units do not fit each other. */
    @Nullable
    BigDecimal convert(Amount amount, String unit);

    Color fromRgb(int[] rgb);

    int[] toRgb(Color color);

    /** The colour at a point of the CIE diagram, at any brightness. */
    Color fromXy(double x, double y);

    double[] toXy(Color color);

    ZoneId timeZone();

    /**
     * @return null if the parameter is not set
     * @throws SettingException if it is malformed
     */
    @Nullable
    Transformation transformation(Parameters parameters, String name) throws SettingException;
}

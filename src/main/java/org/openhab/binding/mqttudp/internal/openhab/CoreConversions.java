/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.math.BigDecimal;
import java.time.ZoneId;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Conversions;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;
import org.openhab.core.i18n.TimeZoneProvider;
import org.openhab.core.util.ColorUtil;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Gives the channels openHAB's units, colours, time zone and transformations. */
@Component(service = Conversions.class)
@NonNullByDefault
public class CoreConversions implements Conversions {
    private final TimeZoneProvider timeZone;

    @Activate
    public CoreConversions(@Reference TimeZoneProvider timeZone) {
        this.timeZone = timeZone;
    }

    @Override
    public boolean isUnit(String symbol) {
        return UnitSymbols.parse(symbol) != null;
    }

    @Override
    public @Nullable BigDecimal convert(Amount amount, String unit) {
        return UnitSymbols.convert(amount, UnitSymbols.parse(unit));
    }

    @Override
    public Color fromRgb(int[] rgb) {
        return (Color) Values.of(ColorUtil.rgbToHsb(rgb));
    }

    @Override
    public int[] toRgb(Color color) {
        return ColorUtil.hsbToRgb(Values.toHsb(color));
    }

    @Override
    public Color fromXy(double x, double y) {
        return (Color) Values.of(ColorUtil.xyToHsb(new double[] {x, y}));
    }

    @Override
    public double[] toXy(Color color) {
        return ColorUtil.hsbToXY(Values.toHsb(color));
    }

    @Override
    public ZoneId timeZone() {
        return timeZone.getTimeZone();
    }

    @Override
    public @Nullable Transformation transformation(Parameters parameters, String name) throws SettingException {
        return TransformationChain.of(parameters, name);
    }
}

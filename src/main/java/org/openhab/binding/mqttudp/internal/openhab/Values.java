/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

import javax.measure.Unit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.channel.Value;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;
import org.openhab.core.library.types.DateTimeType;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.HSBType;
import org.openhab.core.library.types.IncreaseDecreaseType;
import org.openhab.core.library.types.NextPreviousType;
import org.openhab.core.library.types.OnOffType;
import org.openhab.core.library.types.OpenClosedType;
import org.openhab.core.library.types.PercentType;
import org.openhab.core.library.types.PlayPauseType;
import org.openhab.core.library.types.PointType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.library.types.RawType;
import org.openhab.core.library.types.RewindFastforwardType;
import org.openhab.core.library.types.StopMoveType;
import org.openhab.core.library.types.StringType;
import org.openhab.core.library.types.UpDownType;
import org.openhab.core.types.Type;
import org.openhab.core.types.UnDefType;

/** Between openHAB's states and commands, and our {@link Value}s. */
@NonNullByDefault
public final class Values {
    private static final Map<String, Type> WORDS = new HashMap<>();

    static {
        Stream.<Type[]>of(
                        OnOffType.values(),
                        OpenClosedType.values(),
                        UpDownType.values(),
                        StopMoveType.values(),
                        IncreaseDecreaseType.values(),
                        PlayPauseType.values(),
                        NextPreviousType.values(),
                        RewindFastforwardType.values(),
                        UnDefType.values())
                .flatMap(Stream::of)
                .forEach(word -> WORDS.put(word.toFullString(), word));
    }

    private Values() {}

    public static Value of(Type type) {
        if (type instanceof HSBType color) {
            return new Color(
                    color.getHue().toBigDecimal(),
                    color.getSaturation().toBigDecimal(),
                    color.getBrightness().toBigDecimal());
        } else if (type instanceof PercentType percent) {
            return new Value.Percent(percent.toBigDecimal());
        } else if (type instanceof DecimalType decimal) {
            return new Amount(decimal.toBigDecimal(), "");
        } else if (type instanceof QuantityType<?> quantity) {
            return new Amount(quantity.toBigDecimal(), quantity.getUnit().toString());
        } else if (type instanceof DateTimeType time) {
            return new Value.Moment(time.getInstant());
        } else if (type instanceof PointType point) {
            return new Value.Position(
                    point.getLatitude().toBigDecimal(),
                    point.getLongitude().toBigDecimal(),
                    point.getAltitude().toBigDecimal());
        } else if (type instanceof RawType raw) {
            return new Value.Picture(raw.getBytes(), raw.getMimeType());
        }
        String text = type.toFullString();
        return WORDS.get(text) == type ? Value.Word.valueOf(text) : new Value.Text(text);
    }

    public static Type toType(Value value) {
        if (value instanceof Value.Word word) {
            return Objects.requireNonNull(WORDS.get(word.name()));
        } else if (value instanceof Amount amount) {
            Unit<?> unit = UnitSymbols.parse(amount.unit());
            return unit == null ? new DecimalType(amount.number()) : new QuantityType<>(amount.number(), unit);
        } else if (value instanceof Value.Percent percent) {
            return new PercentType(percent.number());
        } else if (value instanceof Color color) {
            return toHsb(color);
        } else if (value instanceof Value.Moment moment) {
            return new DateTimeType(moment.instant());
        } else if (value instanceof Value.Position at) {
            return new PointType(
                    new DecimalType(at.latitude()), new DecimalType(at.longitude()), new DecimalType(at.altitude()));
        } else if (value instanceof Value.Picture picture) {
            return new RawType(picture.bytes(), picture.mimeType());
        }
        return new StringType(value.toString());
    }

    static HSBType toHsb(Color color) {
        return new HSBType(
                new DecimalType(color.hue()), new PercentType(color.saturation()), new PercentType(color.brightness()));
    }
}

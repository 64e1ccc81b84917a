/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Decimals;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Percent;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;

/** Number channels. Payloads are in the channel's unit unless they name another. */
@NonNullByDefault
final class NumberCodec implements Codec {
    private static final Vocabulary STEPS = new Vocabulary(Word.INCREASE, Word.DECREASE, Word.UP, Word.DOWN);
    /** These hide the rounding noise of a conversion, as in 20.000000000000004 and, for zero, 2E-32. */
    private static final MathContext CONVERTED = new MathContext(14);

    private static final int CONVERTED_DECIMALS = 20;

    private final Conversions conversions;
    private final @Nullable BigDecimal min;
    private final @Nullable BigDecimal max;
    private final BigDecimal step;
    private final String unit;

    NumberCodec(Parameters parameters, Conversions conversions) throws SettingException {
        this.conversions = conversions;
        BigDecimal lowest = parameters.decimal("min");
        BigDecimal highest = parameters.decimal("max");
        if (lowest != null && highest != null && lowest.compareTo(highest) > 0) {
            throw parameters.wrong("min", "is above max");
        }
        min = lowest;
        max = highest;
        step = step(parameters);
        unit = parameters.text("unit");
        if (!unit.isEmpty() && !conversions.isUnit(unit)) {
            throw parameters.wrong("unit", "is not a unit that openHAB knows");
        }
    }

    static BigDecimal step(Parameters parameters) throws SettingException {
        BigDecimal step = parameters.decimal("step", BigDecimal.ONE);
        if (step.signum() <= 0) {
            throw parameters.wrong("step", "is not above 0");
        }
        return step;
    }

    @Override
    public Limits limits() {
        return new Limits(min, max, step, unit, List.of());
    }

    @Override
    public Value parse(String text) throws ValueException {
        if (Quantities.isNotANumber(text)) {
            return Word.UNDEF;
        }
        Word word = Quantities.startsLikeNumber(text) ? null : STEPS.read(text);
        return word == null ? Quantities.parse(text) : asStep(word);
    }

    private static Value asStep(Value value) {
        return value == Word.UP ? Word.INCREASE : value == Word.DOWN ? Word.DECREASE : value;
    }

    @Override
    public Value resolve(Value value, @Nullable Value latest) throws ValueException {
        Amount amount = STEPS.has(value) ? stepped(asStep(value), latest) : inChannelUnit(value);
        BigDecimal lowest = min;
        BigDecimal highest = max;
        if (lowest != null && amount.number().compareTo(lowest) < 0) {
            throw new ValueException("is below min, " + Decimals.format(lowest));
        }
        if (highest != null && amount.number().compareTo(highest) > 0) {
            throw new ValueException("is above max, " + Decimals.format(highest));
        }
        return amount;
    }

    private Amount stepped(Value direction, @Nullable Value latest) throws ValueException {
        if (latest == null || latest.isVoid()) {
            throw new ValueException("has no value to start from yet");
        }
        Amount from = inChannelUnit(latest);
        return new Amount(from.number().add(direction == Word.INCREASE ? step : step.negate()), from.unit());
    }

    private Amount inChannelUnit(Value value) throws ValueException {
        if (value instanceof Percent percent) {
            return new Amount(percent.number(), unit);
        }
        if (!(value instanceof Amount amount)) {
            throw ValueException.unsupported();
        }
        if (amount.unit().equals(unit) || unit.isEmpty() && conversions.isUnit(amount.unit())) {
            return amount;
        }
        if (amount.unit().isEmpty()) {
            return new Amount(amount.number(), unit);
        }
        BigDecimal converted = unit.isEmpty() ? null : conversions.convert(amount, unit);
        if (converted != null) {
            BigDecimal clean = converted
                    .setScale(CONVERTED_DECIMALS, RoundingMode.HALF_EVEN)
                    .round(CONVERTED);
            return new Amount(new BigDecimal(Decimals.format(clean)), unit);
        }
        // Small devices write 21.5C or 230v.
        if (unit.replace("°", "").equalsIgnoreCase(amount.unit().replace("°", ""))) {
            return new Amount(amount.number(), unit);
        }
        throw new ValueException(unit.isEmpty() ? "has an unknown unit" : "cannot be converted to " + unit);
    }

    @Override
    public Written write(Value command, Value state) {
        return Written.numbers(List.of(((Amount) state).number()));
    }
}

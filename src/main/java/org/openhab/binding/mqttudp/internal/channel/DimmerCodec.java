/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Decimals;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Percent;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;

/** Dimmer channels: the device's range maps to 0 to 100 %. */
@NonNullByDefault
final class DimmerCodec implements Codec {
    /** Coarser than the percentages, so that a device's 84 comes back as 84. */
    private static final MathContext DEVICE_PRECISION = new MathContext(12);

    private final Vocabulary vocabulary = new Vocabulary(Word.ON, Word.OFF, Word.INCREASE, Word.DECREASE);
    private final BigDecimal min;
    private final BigDecimal max;
    private final BigDecimal step;

    DimmerCodec(Parameters parameters) throws SettingException {
        min = parameters.decimal("min", BigDecimal.ZERO);
        max = parameters.decimal("max", Likeness.HUNDRED);
        if (min.compareTo(max) >= 0) {
            throw new SettingException("min " + Decimals.format(min) + " is not below max " + Decimals.format(max));
        }
        step = NumberCodec.step(parameters);
        vocabulary.with(parameters, "on", Word.ON).with(parameters, "off", Word.OFF);
    }

    @Override
    public Limits limits() {
        return new Limits(BigDecimal.ZERO, Likeness.HUNDRED, BigDecimal.ONE, "", List.of());
    }

    @Override
    public Value parse(String text) throws ValueException {
        if (Quantities.isNotANumber(text)) {
            return Word.UNDEF;
        }
        Word word = vocabulary.read(text);
        try {
            // A number in range is a level, even where it is also the payload for ON or OFF.
            return word != null && !Quantities.startsLikeNumber(text) ? word : level(Quantities.parse(text));
        } catch (ValueException e) {
            if (word == null) {
                throw e;
            }
            return word;
        }
    }

    private Percent level(Amount amount) throws ValueException {
        return amount.unit().isEmpty()
                ? fromDevice(Quantities.within(amount.number(), min, max))
                : new Percent(Quantities.percentage(amount));
    }

    @Override
    public Value resolve(Value value, @Nullable Value latest) throws ValueException {
        if (value.isStep()) {
            BigDecimal level = Likeness.level(latest);
            BigDecimal from = level == null ? min : toDevice(level);
            return fromDevice(from.add(value == Word.INCREASE ? step : step.negate())
                    .max(min)
                    .min(max));
        }
        BigDecimal level = value instanceof Amount amount ? Quantities.percentage(amount) : Likeness.level(value);
        if (level == null) {
            throw ValueException.unsupported();
        }
        return new Percent(level);
    }

    @Override
    public Written write(Value command, Value state) {
        String word = vocabulary.configuredFor(command);
        return word == null ? Written.numbers(List.of(toDevice(((Percent) state).number()))) : Written.word(word);
    }

    private Percent fromDevice(BigDecimal number) {
        BigDecimal level = number.subtract(min).movePointRight(2).divide(max.subtract(min), MathContext.DECIMAL64);
        return new Percent(level);
    }

    private BigDecimal toDevice(BigDecimal level) {
        return level.multiply(max.subtract(min))
                .movePointLeft(2)
                .round(DEVICE_PRECISION)
                .add(min);
    }
}

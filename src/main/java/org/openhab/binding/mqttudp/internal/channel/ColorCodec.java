/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;
import org.openhab.binding.mqttudp.internal.channel.Value.Percent;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;

/** Colour channels: three numbers between commas. */
@NonNullByDefault
final class ColorCodec implements Codec {
    private static final BigDecimal FULL_CIRCLE = BigDecimal.valueOf(360);
    private static final Color BLACK = new Color(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);
    private static final int XY_DECIMALS = 6;

    private enum Mode {
        HSB,
        RGB,
        XYY
    }

    private final Vocabulary vocabulary = new Vocabulary(Word.ON, Word.OFF);
    private final Conversions conversions;
    private final Mode mode;
    private final BigDecimal onBrightness;

    ColorCodec(Parameters parameters, Conversions conversions) throws SettingException {
        this.conversions = conversions;
        mode = parameters.option("colorMode", Mode.HSB);
        onBrightness = BigDecimal.valueOf(parameters.integer("onBrightness", 10, 1, 100));
        vocabulary.with(parameters, "on", Word.ON).with(parameters, "off", Word.OFF);
    }

    @Override
    public Value parse(String text) throws ValueException {
        Word word = vocabulary.read(text);
        if (word != null) {
            return word;
        }
        if (text.indexOf(',') < 0 && Quantities.startsLikeNumber(text)) {
            return new Percent(Quantities.percentage(Quantities.parse(text)));
        }
        List<BigDecimal> triple = Quantities.list(text, 3, 3, "of " + mode + ": three numbers between commas");
        return switch (mode) {
            case HSB ->
                new Color(
                        Quantities.within(triple.get(0), 0, 360).remainder(FULL_CIRCLE),
                        Quantities.within(triple.get(1), 0, 100),
                        Quantities.within(triple.get(2), 0, 100));
            case RGB ->
                conversions.fromRgb(new int[] {octet(triple.get(0)), octet(triple.get(1)), octet(triple.get(2))});
            case XYY ->
                dimmed(
                        conversions.fromXy(
                                Quantities.within(triple.get(0), 0, 1).doubleValue(),
                                Quantities.within(triple.get(1), 0, 1).doubleValue()),
                        Quantities.within(triple.get(2), 0, 100));
        };
    }

    private static int octet(BigDecimal number) throws ValueException {
        return Quantities.within(number, 0, 255)
                .setScale(0, RoundingMode.HALF_UP)
                .intValue();
    }

    @Override
    public Value resolve(Value value, @Nullable Value latest) throws ValueException {
        Color before = latest instanceof Color color ? color : BLACK;
        if (value instanceof Color color) {
            // Black has no hue in RGB; keep the one that ON should bring back.
            return mode == Mode.RGB && Likeness.same(color, BLACK) ? dimmed(before, BigDecimal.ZERO) : color;
        }
        BigDecimal level = value == Word.ON ? before.brightness().max(onBrightness) : Likeness.level(value);
        if (level == null) {
            throw ValueException.unsupported();
        }
        return dimmed(before, level);
    }

    private static Color dimmed(Color color, BigDecimal brightness) {
        return new Color(color.hue(), color.saturation(), brightness);
    }

    @Override
    public Written write(Value command, Value state) {
        String word = vocabulary.configuredFor(command);
        if (word != null) {
            return Written.word(word);
        }
        Color color = (Color) state;
        return Written.numbers(
                switch (mode) {
                    case HSB -> List.of(color.hue(), color.saturation(), color.brightness());
                    case RGB ->
                        IntStream.of(conversions.toRgb(color))
                                .mapToObj(BigDecimal::valueOf)
                                .toList();
                    case XYY -> {
                        double[] xy = conversions.toXy(dimmed(color, Likeness.HUNDRED));
                        yield List.of(coordinate(xy[0]), coordinate(xy[1]), color.brightness());
                    }
                });
    }

    private static BigDecimal coordinate(double value) {
        return BigDecimal.valueOf(value).setScale(XY_DECIMALS, RoundingMode.HALF_UP);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Percent;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;

/** Rollershutter channels: 0 is open and 100 is closed. */
@NonNullByDefault
final class ShutterCodec implements Codec {
    private final Vocabulary commands = new Vocabulary(Word.UP, Word.DOWN, Word.STOP);
    private final Vocabulary reports = new Vocabulary();
    private final boolean invert;
    private final boolean extentsAsWords;

    ShutterCodec(Parameters parameters) throws SettingException {
        commands.with(parameters, "on", Word.UP)
                .with(parameters, "off", Word.DOWN)
                .with(parameters, "stop", Word.STOP);
        reports.with(parameters, "onState", Word.UP).with(parameters, "offState", Word.DOWN);
        invert = parameters.flag("invert", false);
        extentsAsWords = parameters.flag("transformExtentsToString", false);
    }

    @Override
    public Value parse(String text) throws ValueException {
        Word word = reports.read(text);
        if (word == null) {
            word = commands.read(text);
        }
        if (word != null) {
            return word;
        }
        if (!Quantities.startsLikeNumber(text)) {
            throw new ValueException("is neither a position nor one of " + commands);
        }
        return new Percent(flipped(Quantities.percentage(Quantities.parse(text))));
    }

    @Override
    public @Nullable Value resolve(Value value, @Nullable Value latest) throws ValueException {
        if (value == Word.STOP) {
            return null;
        }
        BigDecimal position = Likeness.level(value);
        if (position == null) {
            throw ValueException.unsupported();
        }
        return new Percent(position);
    }

    @Override
    public Written write(Value command, Value state) {
        if (!(state instanceof Percent percent)) {
            return Written.word(commands.write(Word.STOP));
        }
        BigDecimal position = percent.number().setScale(0, RoundingMode.HALF_UP);
        String word = commands.configuredFor(command);
        if (extentsAsWords && position.signum() == 0) {
            word = commands.write(Word.UP);
        } else if (extentsAsWords && position.compareTo(Likeness.HUNDRED) == 0) {
            word = commands.write(Word.DOWN);
        }
        return word == null ? Written.numbers(List.of(flipped(position))) : Written.word(word);
    }

    private BigDecimal flipped(BigDecimal position) {
        return invert ? Likeness.HUNDRED.subtract(position) : position;
    }
}

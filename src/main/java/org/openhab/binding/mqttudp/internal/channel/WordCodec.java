/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.util.Locale;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;

/** Switch, contact and player channels: each payload is one of a few words. */
@NonNullByDefault
final class WordCodec implements Codec {
    private static final Marker ONE = Marker.of("1");
    private static final Marker ZERO = Marker.of("0");

    private final Vocabulary vocabulary;
    private final boolean readsBooleans;

    private WordCodec(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        // Not for a contact: whether 1 is open or closed depends on the wiring.
        readsBooleans = vocabulary.has(Word.ON) && vocabulary.hasOnlyOwnNames();
    }

    static Codec ofSwitch(Parameters parameters) throws SettingException {
        return ofPair(parameters, Word.ON, Word.OFF);
    }

    static Codec ofContact(Parameters parameters) throws SettingException {
        return ofPair(parameters, Word.OPEN, Word.CLOSED);
    }

    private static Codec ofPair(Parameters parameters, Word on, Word off) throws SettingException {
        return new WordCodec(new Vocabulary(on, off).with(parameters, "on", on).with(parameters, "off", off));
    }

    static Codec ofPlayer(Parameters parameters) throws SettingException {
        Word[] words = {Word.PLAY, Word.PAUSE, Word.NEXT, Word.PREVIOUS, Word.REWIND, Word.FASTFORWARD};
        Vocabulary vocabulary = new Vocabulary(words);
        for (Word word : words) {
            vocabulary.with(parameters, word.name().toLowerCase(Locale.ROOT), word);
        }
        return new WordCodec(vocabulary);
    }

    @Override
    public Value parse(String text) throws ValueException {
        Word word = vocabulary.read(text);
        if (word != null) {
            return word;
        }
        if (readsBooleans && (ONE.matches(text) || "true".equalsIgnoreCase(text))) {
            return Word.ON;
        }
        if (readsBooleans && (ZERO.matches(text) || "false".equalsIgnoreCase(text))) {
            return Word.OFF;
        }
        throw new ValueException("is none of " + vocabulary);
    }

    @Override
    public @Nullable Value resolve(Value value, @Nullable Value latest) throws ValueException {
        if (vocabulary.has(value)) {
            return value.isMovement() ? null : value;
        }
        BigDecimal level = Likeness.level(value);
        if (level == null || !vocabulary.has(Word.ON)) {
            throw ValueException.unsupported();
        }
        return level.signum() > 0 ? Word.ON : Word.OFF; // From a Dimmer or Color Item.
    }

    @Override
    public Written write(Value command, Value state) {
        return Written.word(vocabulary.write(state));
    }
}

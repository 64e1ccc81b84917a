/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.ArrayList;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Value.Word;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** The payloads that stand for words on one channel. Configured ones come first; a word's own name always works. */
@NonNullByDefault
final class Vocabulary {
    private record Entry(Marker payload, Word word, String parameter) {}

    private final List<Entry> configured = new ArrayList<>(0);
    private final List<Word> words;

    Vocabulary(Word... words) {
        this.words = List.of(words);
    }

    /** Adds a parameter's payload. The first one for a word is the one that is sent. */
    Vocabulary with(Parameters parameters, String name, Word word) throws SettingException {
        String text = parameters.text(name);
        for (Entry entry : configured) {
            if (entry.word() != word && entry.payload().text().equals(text)) {
                throw parameters.wrong(name, "is also the payload for " + entry.parameter());
            }
        }
        if (!text.isEmpty()) {
            configured.add(new Entry(Marker.of(text), word, name));
        }
        return this;
    }

    boolean hasOnlyOwnNames() {
        return configured.stream()
                .allMatch(entry -> entry.payload().matches(entry.word().name()));
    }

    boolean has(Value value) {
        return words.contains(value);
    }

    @Nullable
    Word read(String payload) {
        Word alike = null;
        for (Entry entry : configured) {
            if (entry.payload().text().equals(payload)) {
                return entry.word();
            }
            if (alike == null && entry.payload().matches(payload)) {
                alike = entry.word();
            }
        }
        for (int i = 0; alike == null && i < words.size(); i++) {
            alike = words.get(i).name().equalsIgnoreCase(payload) ? words.get(i) : null;
        }
        return alike;
    }

    /** Null unless the user set a payload for it. */
    @Nullable
    String configuredFor(Value value) {
        for (Entry entry : configured) {
            if (entry.word() == value) {
                return entry.payload().text();
            }
        }
        return null;
    }

    String write(Value word) {
        String payload = configuredFor(word);
        return payload == null ? word.toString() : payload;
    }

    @Override
    public String toString() {
        return String.join(
                ", ", words.stream().map(word -> Printable.quote(write(word))).toList());
    }
}

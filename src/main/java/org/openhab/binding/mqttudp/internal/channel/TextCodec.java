/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.List;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.channel.Value.Text;

/** String channels. */
@NonNullByDefault
final class TextCodec implements Codec {
    private final List<String> allowed;

    TextCodec(List<String> allowed) {
        this.allowed = allowed;
    }

    static List<String> allowedStates(Parameters parameters) {
        return parameters.lines("allowedStates").stream()
                .flatMap(line -> Stream.of(line.split(",")))
                .map(String::strip)
                .filter(state -> !state.isEmpty())
                .toList();
    }

    @Override
    public boolean takesTextAsItIs() {
        return allowed.isEmpty();
    }

    @Override
    public Limits limits() {
        return new Limits(null, null, null, "", allowed);
    }

    @Override
    public Value parse(String text) {
        return new Text(text);
    }

    @Override
    public Value resolve(Value value, @Nullable Value latest) throws ValueException {
        String text = value.toString();
        if (allowed.isEmpty() || allowed.contains(text)) {
            return new Text(text);
        }
        for (String state : allowed) {
            if (state.equalsIgnoreCase(text.strip())) {
                return new Text(state);
            }
        }
        throw new ValueException("is not in allowedStates");
    }

    @Override
    public Written write(Value command, Value state) {
        return Written.word(state.toString());
    }
}

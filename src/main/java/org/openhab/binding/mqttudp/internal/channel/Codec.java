/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Decimals;

/** What one type of channel makes of payloads and commands. */
@NonNullByDefault
interface Codec {

    /**
     * What to send, before the outbound transformation and the format.
     *
     * @param arguments what a format's placeholders stand for
     */
    record Written(String text, List<?> arguments) {
        static Written word(String text) {
            return new Written(text, List.of(text));
        }

        static Written numbers(List<BigDecimal> numbers) {
            return new Written(
                    String.join(",", numbers.stream().map(Decimals::format).toList()), numbers);
        }
    }

    /** Reads a payload that has no spaces around it. */
    Value parse(String text) throws ValueException;

    /** The state that a parsed payload or a command leads to; null for one such as STOP, which leads to none. */
    @Nullable
    Value resolve(Value value, @Nullable Value latest) throws ValueException;

    /** @param state what {@link #resolve} gave for the command, or the command where that was null */
    Written write(Value command, Value state) throws ValueException;

    default Limits limits() {
        return Limits.NONE;
    }

    /** Whether padding is part of the value, and an empty payload is one. */
    default boolean takesTextAsItIs() {
        return false;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Conversions.Transformation;

/** The way out for one channel, after its codec: the transformation, then the format. */
@NonNullByDefault
final class PayloadWriter {
    private final ChannelType type;
    private final @Nullable Transformation transformation;
    private final PayloadFormat format;

    PayloadWriter(ChannelType type, Parameters parameters, Conversions conversions) throws SettingException {
        this.type = type;
        transformation = conversions.transformation(parameters, "transformationPatternOut");
        format = PayloadFormat.of(parameters, transformation == null ? type.sample() : Codec.Written.word("1"));
    }

    /** Whether two values differ by less than the format shows. */
    boolean writeAlike(Codec.Written one, Codec.Written other) throws ValueException {
        return transformation == null
                ? format.apply(one).equals(format.apply(other))
                : one.text().equals(other.text());
    }

    /** Null if the transformation cancels the send. It may be slow. */
    @Nullable
    String write(Codec.Written value) throws ValueException {
        Transformation chain = transformation;
        if (chain != null) {
            String transformed = chain.apply(value.text());
            return transformed == null ? null : format.apply(Codec.Written.word(transformed));
        }
        if (type == ChannelType.ROLLERSHUTTER || type == ChannelType.PLAYER) {
            return value.text(); // As in the MQTT binding, whose files must keep their meaning.
        }
        try {
            return format.apply(value);
        } catch (ValueException e) {
            if (type == ChannelType.DIMMER || type == ChannelType.COLOR) {
                return value.text(); // The format is for the numbers, and this is the word for ON or OFF.
            }
            throw e;
        }
    }
}

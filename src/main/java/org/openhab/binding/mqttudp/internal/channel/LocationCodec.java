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
import org.openhab.binding.mqttudp.internal.channel.Value.Position;

/** Location channels: {@code latitude,longitude[,altitude]}. */
@NonNullByDefault
final class LocationCodec implements Codec {
    @Override
    public Value parse(String text) throws ValueException {
        List<BigDecimal> parts = Quantities.list(text, 2, 3, "latitude,longitude[,altitude]");
        return new Position(
                Quantities.within(parts.get(0), -90, 90),
                Quantities.within(parts.get(1), -180, 180),
                parts.size() > 2 ? parts.get(2) : BigDecimal.ZERO);
    }

    @Override
    public Value resolve(Value value, @Nullable Value latest) throws ValueException {
        if (value instanceof Position) {
            return value;
        }
        throw ValueException.unsupported();
    }

    @Override
    public Written write(Value command, Value state) {
        Position at = (Position) state;
        List<BigDecimal> parts = List.of(at.latitude(), at.longitude(), at.altitude());
        String text = Written.numbers(parts.subList(0, at.altitude().signum() == 0 ? 2 : 3))
                .text();
        // A format counts them as openHAB's own does.
        return new Written(text, List.of(at.altitude(), at.latitude(), at.longitude()));
    }
}

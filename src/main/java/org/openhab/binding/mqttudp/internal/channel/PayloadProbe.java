/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/** Tells what a channel would make of a payload, without there being one. */
@NonNullByDefault
public final class PayloadProbe {
    private PayloadProbe() {}

    /** The text that channels see, or null where the payload is not UTF-8. */
    public static @Nullable String text(byte[] payload) {
        try {
            return PayloadReader.text(payload);
        } catch (ValueException e) {
            return null;
        }
    }

    /** Null if a channel of this type would refuse it. A number keeps the unit that it came with, known or not. */
    public static @Nullable Value read(ChannelType type, Map<String, String> parameters, byte[] payload) {
        try {
            Parameters given = new Parameters(parameters);
            return new PayloadReader(type.codec(given, Neutral.INSTANCE), given, Neutral.INSTANCE)
                    .read(PayloadReader.text(payload));
        } catch (ValueException e) {
            return null;
        } catch (SettingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Parsing converts nothing; that comes later, in a real channel. */
    private enum Neutral implements Conversions {
        INSTANCE;

        @Override
        public boolean isUnit(String symbol) {
            return true;
        }

        @Override
        public @Nullable BigDecimal convert(Value.Amount amount, String unit) {
            return null;
        }

        @Override
        public Value.Color fromRgb(int[] rgb) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int[] toRgb(Value.Color color) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Value.Color fromXy(double x, double y) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double[] toXy(Value.Color color) {
            throw new UnsupportedOperationException();
        }

        @Override
        public ZoneId timeZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public @Nullable Transformation transformation(Parameters parameters, String name) {
            return null;
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.SafeSubset;
import org.openhab.binding.mqttudp.internal.testing.Settings;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;

class PayloadFuzzer {
    private static final List<ChannelSettings> CHANNELS = Stream.of(
                    "string",
                    "string allowedStates=a,b nullValue=- ignoreValue=-127",
                    "number",
                    "number unit=°C min=-40 max=85 step=0.5 formatBeforePublish=%.1f nullValue=-127",
                    "dimmer",
                    "dimmer min=1 max=254 on=1000 off=aus formatBeforePublish=%d",
                    "switch",
                    "switch on=1 off=0",
                    "contact",
                    "color",
                    "color colorMode=RGB",
                    "color colorMode=XYY",
                    "rollershutter",
                    "rollershutter invert=true stop=halt transformExtentsToString=true",
                    "player",
                    "datetime",
                    "location")
            .map(PayloadFuzzer::channel)
            .toList();

    /** Units and colours are openHAB's to convert, so any answer will do. */
    private static final class FixedConversions implements Conversions {
        private static final Value.Color GREY = new Value.Color(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.TEN);

        @Override
        public boolean isUnit(String symbol) {
            return Set.of("°C", "K", "%").contains(symbol);
        }

        @Override
        public BigDecimal convert(Value.Amount amount, String unit) {
            return isUnit(amount.unit()) ? amount.number() : null;
        }

        @Override
        public Value.Color fromRgb(int[] rgb) {
            assertThat(IntStream.of(rgb)).hasSize(3).allMatch(part -> part >= 0 && part <= 255);
            return GREY;
        }

        @Override
        public int[] toRgb(Value.Color color) {
            return new int[3];
        }

        @Override
        public Value.Color fromXy(double x, double y) {
            assertThat(List.of(x, y)).allMatch(part -> part >= 0 && part <= 1);
            return GREY;
        }

        @Override
        public double[] toXy(Value.Color color) {
            return new double[2];
        }

        @Override
        public ZoneId timeZone() {
            return ZoneId.of("Europe/Berlin");
        }

        @Override
        public Transformation transformation(Parameters parameters, String name) {
            return null;
        }
    }

    /** Any payloads give a named error, or a value in its range that can be sent on and read again. */
    @FuzzTest
    void payloads(FuzzedDataProvider input) {
        ChannelSettings channel = input.pickValue(CHANNELS);
        Value first = roundTrip(channel, input.consumeBytes(input.consumeInt(0, 40)), null);
        byte[] second = input.consumeRemainingAsBytes();
        roundTrip(channel, second, first);
        PayloadReader.picture(second);
    }

    private static Value roundTrip(ChannelSettings channel, byte[] payload, Value latest) {
        Value state;
        String written;
        try {
            String text = PayloadReader.text(payload);
            Value value = channel.reader.read(text);
            if (channel.reader.isIgnored(text) || value.isVoid()) {
                return null;
            }
            state = channel.codec.resolve(value, latest);
            written = channel.writer.write(channel.codec.write(value, state == null ? value : state));
        } catch (ValueException named) {
            return null;
        }
        if (state instanceof Value.Percent percent) {
            assertThat(percent.number()).isBetween(BigDecimal.ZERO, BigDecimal.valueOf(100));
        }
        assertThat(written).hasSizeLessThan(payload.length + 3_000);
        // Longer ones are never sent by default.
        if (written.length() <= SafeSubset.MAX_SAFE_BODY) {
            try {
                channel.reader.read(written);
            } catch (ValueException e) {
                throw new AssertionError(
                        channel.type + " " + Printable.quote(payload) + " is written as " + written + ", which "
                                + e.getMessage(),
                        e);
            }
        }
        return state;
    }

    private static ChannelSettings channel(String line) {
        String[] words = line.split(" ");
        ChannelType type = ChannelType.of(words[0]);
        words[0] = "topic=t";
        try {
            return new ChannelSettings(type, Settings.parameters(words), new FixedConversions());
        } catch (SettingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}

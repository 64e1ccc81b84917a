/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.channel.Conversions;
import org.openhab.binding.mqttudp.internal.channel.Value;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Value.Color;
import org.openhab.core.library.types.DateTimeType;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.HSBType;
import org.openhab.core.library.types.PercentType;
import org.openhab.core.library.types.PointType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.library.types.RawType;
import org.openhab.core.library.types.StringType;
import org.openhab.core.types.Type;

class ValuesTest {
    private final Conversions conversions = new CoreConversions(() -> ZoneOffset.UTC);

    static Stream<Type> types() {
        return Stream.of(
                new DecimalType("21.5"),
                new PercentType(33),
                new HSBType("120,50,75"),
                new QuantityType<>("21.5 °C"),
                new QuantityType<>("3 µg/m³"),
                new QuantityType<>("55 %"),
                new StringType("ON"),
                new PointType("52.5,13.4,30"),
                new DateTimeType(Instant.EPOCH),
                new RawType(new byte[] {1}, "image/png"));
    }

    @ParameterizedTest
    @MethodSource("types")
    void eachTypeSurvivesTheRoundTrip(Type type) {
        assertThat(Values.toType(Values.of(type))).isEqualTo(type).hasSameClassAs(type);
    }

    @ParameterizedTest
    @EnumSource(Value.Word.class)
    void eachWordHasItsType(Value.Word word) {
        assertThat(Values.of(Values.toType(word))).isSameAs(word);
    }

    @Test
    void convertsUnitsThatFit() {
        assertThat(conversions.convert(new Amount(new BigDecimal("68"), "°F"), "°C"))
                .isCloseTo(new BigDecimal("20"), within(new BigDecimal("1e-20")));
        assertThat(conversions.convert(new Amount(new BigDecimal("250"), "mired"), "K"))
                .isEqualByComparingTo("4000");
        assertThat(conversions.convert(new Amount(BigDecimal.ZERO, "mired"), "K"))
                .isNull();
        assertThat(conversions.convert(new Amount(BigDecimal.ONE, "W"), "°C")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"m^99999999", "m⁹⁹⁹⁹⁹⁹⁹", "((m^9)^9)^9", "no W", "m/(", "%unit%"})
    void aCostlyOrBrokenUnitFromTheNetworkIsUnknown(String symbol) {
        assertThat(conversions.isUnit(symbol)).isFalse();
    }

    @Test
    void everyCornerOfEachColorSpaceIsAColor() {
        for (double x : new double[] {0, 0.3127, 1}) {
            for (double y : new double[] {0, 0.329, 1}) {
                assertThat(conversions.fromXy(x, y).hue()).isBetween(BigDecimal.ZERO, BigDecimal.valueOf(360));
            }
        }
        for (int[] rgb : new int[][] {{0, 0, 0}, {255, 255, 255}, {255, 0, 1}, {1, 2, 3}}) {
            Color color = conversions.fromRgb(rgb);
            assertThat(conversions.toRgb((Color) Values.of(Values.toType(color))))
                    .isEqualTo(rgb);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "mqttudp:topic:a:b__c, mqttudp:topic:a:b__c",
        "org.openhab.core.thing$mqttudp:topic:a:b____c, mqttudp:topic:a:b__c",
        "org.openhab.ui=>org.openhab.core.thing$mqttudp:topic:a:b, mqttudp:topic:a:b",
        "org.openhab.core.thing$mqttudp:topic:a:b=>org.openhab.core.automation,",
        "org.openhab.core.thing$knx:device:a:b,",
        "'',"
    })
    void findsOurChannelInAnEventsSource(String source, String channel) {
        assertThat(ItemEvents.channelOf(source)).isEqualTo(channel);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

import javax.measure.Unit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.types.util.UnitUtils;

/** openHAB's units by their symbols, which may come from the network. */
@NonNullByDefault
public final class UnitSymbols {
    private static final int MAX_REMEMBERED = 256;

    /** No spaces, and at most two exponents of one digit: the unit library takes m^99999999 literally. */
    private static final Pattern SYMBOL = Pattern.compile("[^\\s\\p{N}]+(\\p{N}([^\\s\\p{N}]+\\p{N}?)?[^\\s\\p{N}]*)?");

    /** Parsing is slow, and failing to is slower. */
    private static final Map<String, Optional<Unit<?>>> PARSED = RecentMap.of(MAX_REMEMBERED);

    private UnitSymbols() {}

    static @Nullable Unit<?> parse(String symbol) {
        if (symbol.isEmpty()) {
            return null;
        }
        synchronized (PARSED) {
            return Objects.requireNonNull(PARSED.computeIfAbsent(symbol, UnitSymbols::parseAnew))
                    .orElse(null);
        }
    }

    private static Optional<Unit<?>> parseAnew(String symbol) {
        try {
            return Optional.ofNullable(SYMBOL.matcher(symbol).matches() ? UnitUtils.parseUnit(symbol) : null);
        } catch (RuntimeException unparsable) {
            return Optional.empty();
        }
    }

    /** As in {@code Number:Temperature}; null if the symbol has none. */
    public static @Nullable String dimensionOf(String symbol) {
        Unit<?> unit = parse(symbol);
        return unit == null ? null : UnitUtils.getDimensionName(unit);
    }

    /** Null if either unit is unknown, or they do not fit each other. */
    static @Nullable BigDecimal convert(Amount amount, @Nullable Unit<?> to) {
        try {
            QuantityType<?> converted = to != null && Values.toType(amount) instanceof QuantityType<?> from
                    ? from.toInvertibleUnit(to)
                    : null;
            return converted == null ? null : converted.toBigDecimal();
        } catch (ArithmeticException | IllegalArgumentException inverseOfZero) {
            return null;
        }
    }
}

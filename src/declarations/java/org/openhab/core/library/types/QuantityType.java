/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.library.types;

import java.math.BigDecimal;

import javax.measure.Quantity;
import javax.measure.Unit;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.types.Command;
import org.openhab.core.types.State;

@NonNullByDefault({DefaultLocation.PARAMETER, DefaultLocation.RETURN_TYPE})
public class QuantityType<T extends Quantity<T>> implements State, Command {
    public QuantityType(Number value, Unit<T> unit) {}

    public native Unit<T> getUnit();

    public native @Nullable QuantityType<?> toInvertibleUnit(Unit<?> targetUnit);

    public native BigDecimal toBigDecimal();

    @Override
    public native String toFullString();
}

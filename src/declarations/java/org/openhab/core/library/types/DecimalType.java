/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.library.types;

import java.math.BigDecimal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.types.Command;
import org.openhab.core.types.State;

@NonNullByDefault
public class DecimalType implements State, Command {
    public DecimalType(Number value) {}

    public native BigDecimal toBigDecimal();

    @Override
    public native String toFullString();
}

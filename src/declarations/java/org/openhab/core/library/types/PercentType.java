/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.library.types;

import java.math.BigDecimal;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class PercentType extends DecimalType {
    public PercentType(BigDecimal value) {
        super(value);
    }
}

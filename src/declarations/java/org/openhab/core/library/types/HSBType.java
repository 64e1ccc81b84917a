/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.library.types;

import java.math.BigDecimal;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class HSBType extends PercentType {
    public HSBType(DecimalType h, PercentType s, PercentType b) {
        super(BigDecimal.ZERO);
    }

    public native DecimalType getHue();

    public native PercentType getSaturation();

    public native PercentType getBrightness();
}

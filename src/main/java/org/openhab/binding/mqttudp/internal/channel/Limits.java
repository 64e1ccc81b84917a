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

/**
 * The values that a channel takes, for a UI to offer.
 *
 * @param unit a symbol, or empty
 * @param options the only texts allowed; empty for any
 */
@NonNullByDefault
public record Limits(
        @Nullable BigDecimal min,
        @Nullable BigDecimal max,
        @Nullable BigDecimal step,
        String unit,
        List<String> options) {
    static final Limits NONE = new Limits(null, null, null, "", List.of());
}

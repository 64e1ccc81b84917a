/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.types;

import java.math.BigDecimal;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class StateDescriptionFragmentBuilder {
    public static native StateDescriptionFragmentBuilder create();

    public native StateDescriptionFragmentBuilder withMinimum(BigDecimal minimum);

    public native StateDescriptionFragmentBuilder withMaximum(BigDecimal maximum);

    public native StateDescriptionFragmentBuilder withStep(BigDecimal step);

    public native StateDescriptionFragmentBuilder withPattern(String pattern);

    public native StateDescriptionFragmentBuilder withReadOnly(Boolean readOnly);

    public native StateDescriptionFragmentBuilder withOptions(List<StateOption> options);

    public native StateDescriptionFragment build();
}

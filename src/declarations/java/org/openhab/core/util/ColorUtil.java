/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.util;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.library.types.HSBType;

@NonNullByDefault
public class ColorUtil {
    public static native int[] hsbToRgb(HSBType hsb);

    public static native double[] hsbToXY(HSBType hsb);

    public static native HSBType rgbToHsb(int[] rgb);

    public static native HSBType xyToHsb(double[] xy);
}

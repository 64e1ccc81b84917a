/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.thing.ThingTypeUID;

/** The ids that openHAB knows this binding by. */
@NonNullByDefault
public final class MqttUdpBindingConstants {
    public static final String BINDING_ID = "mqttudp";
    public static final ThingTypeUID THING_TYPE_BUS = new ThingTypeUID(BINDING_ID, "bus");
    public static final ThingTypeUID THING_TYPE_TOPIC = new ThingTypeUID(BINDING_ID, "topic");

    private MqttUdpBindingConstants() {}
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.LinkedHashMap;
import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** A channel that {@code autoChannels} makes. */
@NonNullByDefault
public record InferredChannel(String topic, String label, Inference inference) {

    public String id() {
        return Names.id(topic);
    }

    public Map<String, Object> configuration() {
        return new LinkedHashMap<>(inference.configuration(topic));
    }
}

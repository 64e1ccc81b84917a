/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;

/**
 * What a gateway does, as fingerprints that fit in a heartbeat.
 *
 * @param brokers equal where gateways surely use the same brokers; different ones may still be the same
 */
@NonNullByDefault
record Job(String routes, String brokers) {
    /** Neither the order nor the spelling of brokers and routes matters. */
    static Job of(GatewaySettings settings, String gatewayId) {
        // Each host has its own localhost.
        Stream<String> brokers =
                settings.broker().brokers().stream().map(broker -> broker + (broker.isLoopback() ? gatewayId : ""));
        return new Job(fingerprint(settings.routes().all().stream().map(Route::toString)), fingerprint(brokers));
    }

    private static String fingerprint(Stream<String> parts) {
        String text = parts.sorted().distinct().collect(Collectors.joining("\n"));
        return HexFormat.of().toHexDigits(Fingerprints.of(text.getBytes(UTF_8)));
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** What a channel, or a watcher of the bus, does with a message. The payloads are drawn at random. */
public enum Feature {
    STRING("string", random -> Long.toString(random.nextLong(), 36)),
    NUMBER("number", Feature::decimal),
    UNIT("number", random -> decimal(random) + " kW", "unit=W"),
    DIMMER("dimmer", random -> "" + random.nextInt(256), "min=0", "max=255"),
    SWITCH("switch", oneOf("ON", "off", "1", "false")),
    CONTACT("contact", oneOf("OPEN", "closed")),
    COLOR("color", random -> random.nextInt(360) + "," + random.nextInt(101) + "," + random.nextInt(101)),
    ROLLERSHUTTER("rollershutter", random -> "" + random.nextInt(101)),
    PLAYER("player", oneOf("PLAY", "pause")),
    DATETIME(
            "datetime",
            random -> Instant.ofEpochSecond(random.nextInt(Integer.MAX_VALUE)).toString()),
    LOCATION("location", random -> decimal(random) + "," + decimal(random)),
    IMAGE("image", random -> "GIF89a" + Long.toHexString(random.nextLong()).repeat(4)),
    TRIGGER("trigger", oneOf("PRESSED", "RELEASED")),
    TRANSFORMATION("number", random -> "{\"value\":" + decimal(random) + "}", "transformationPattern=json"),
    /** One channel, with as many sensors as the others have channels. */
    AGGREGATION("number", Feature::decimal, "aggregate=median"),
    SIGNING("number", Feature::decimal),
    QOS("number", Feature::decimal),
    /** The other way: an Item's command becomes a packet. */
    COMMAND("number", Feature::decimal, "formatBeforePublish=%.1f"),
    DISCOVERY("", Feature::decimal),
    VIEWER("", Feature::decimal);

    final String channelType;
    final Function<Random, String> payload;
    final List<String> parameters;

    Feature(String channelType, Function<Random, String> payload, String... parameters) {
        this.channelType = channelType;
        this.payload = payload;
        this.parameters = List.of(parameters);
    }

    private static String decimal(Random random) {
        return BigDecimal.valueOf(random.nextInt(-4_000, 8_000), 2).toPlainString();
    }

    private static Function<Random, String> oneOf(String... words) {
        return random -> words[random.nextInt(words.length)];
    }
}

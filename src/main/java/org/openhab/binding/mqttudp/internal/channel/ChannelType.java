/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/** The channel types, by their ids in openHAB. */
@NonNullByDefault
public enum ChannelType {
    STRING("string"),
    NUMBER("number"),
    DIMMER("dimmer"),
    SWITCH("switch"),
    CONTACT("contact"),
    COLOR("color"),
    ROLLERSHUTTER("rollershutter"),
    PLAYER("player"),
    DATETIME("datetime"),
    LOCATION("location"),
    IMAGE("image"),
    TRIGGER("trigger"),
    PUBLISH_TRIGGER("publishTrigger");

    private final String id;

    ChannelType(String id) {
        this.id = id;
    }

    public static @Nullable ChannelType of(String id) {
        for (ChannelType type : values()) {
            if (type.id.equals(id)) {
                return type;
            }
        }
        return null;
    }

    public String id() {
        return id;
    }

    public boolean isTrigger() {
        return this == TRIGGER || this == PUBLISH_TRIGGER;
    }

    public boolean canSend() {
        return !isTrigger() && this != IMAGE;
    }

    /** Images and triggers use theirs for nothing. */
    Codec codec(Parameters parameters, Conversions conversions) throws SettingException {
        return switch (this) {
            case STRING -> new TextCodec(TextCodec.allowedStates(parameters));
            case NUMBER -> new NumberCodec(parameters, conversions);
            case DIMMER -> new DimmerCodec(parameters);
            case SWITCH -> WordCodec.ofSwitch(parameters);
            case CONTACT -> WordCodec.ofContact(parameters);
            case COLOR -> new ColorCodec(parameters, conversions);
            case ROLLERSHUTTER -> new ShutterCodec(parameters);
            case PLAYER -> WordCodec.ofPlayer(parameters);
            case DATETIME -> new DateTimeCodec(conversions);
            case LOCATION -> new LocationCodec();
            case IMAGE, TRIGGER, PUBLISH_TRIGGER -> new TextCodec(List.of());
        };
    }

    /** Has as many format arguments as the type's values, and of their kind. */
    Codec.Written sample() {
        return switch (this) {
            case COLOR, LOCATION -> Codec.Written.numbers(Collections.nCopies(3, BigDecimal.ONE));
            case DATETIME -> new Codec.Written("1", List.of(Instant.EPOCH.atZone(ZoneOffset.UTC)));
            default -> Codec.Written.word("1");
        };
    }
}

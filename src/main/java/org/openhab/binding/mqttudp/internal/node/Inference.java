/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;
import org.openhab.binding.mqttudp.internal.channel.PayloadProbe;
import org.openhab.binding.mqttudp.internal.channel.Value;

/**
 * The type of channel that a topic's payloads call for.
 *
 * @param parameters the unit, or the device's own words for on and off
 */
@NonNullByDefault
public record Inference(ChannelType type, Map<String, String> parameters) {
    static final Inference TEXT = new Inference(ChannelType.STRING, Map.of());

    private static final String UNIT = "unit";
    private static final Inference NUMBER = new Inference(ChannelType.NUMBER, Map.of());
    private static final Inference BYTES = new Inference(ChannelType.IMAGE, Map.of());
    /** Such as a tag's serial number, whose zeros a number would lose. */
    private static final Pattern CODE = Pattern.compile("0\\d{4,}");

    /** The narrowest type that reads all of them. */
    public static Inference of(List<byte[]> payloads) {
        return Objects.requireNonNull(payloads.stream()
                .filter(payload -> !isBlank(payload))
                .map(Inference::ofOne)
                .sorted(Comparator.comparingInt(Inference::breadth))
                .filter(inference -> inference.readsAll(payloads))
                .findFirst()
                .orElse(TEXT));
    }

    /** Every type reads these as "no value", so they say nothing. */
    static boolean isBlank(byte[] payload) {
        Value value = PayloadProbe.read(ChannelType.CONTACT, Map.of(), payload);
        return value != null && value.isVoid();
    }

    private static Inference ofOne(byte[] payload) {
        String whole = PayloadProbe.text(payload);
        if (whole == null) {
            return BYTES;
        }
        String text = whole.strip();
        Value number = PayloadProbe.read(ChannelType.NUMBER, Map.of(), payload);
        if (number instanceof Value.Amount amount) {
            String unit = CommonUnits.symbol(amount.unit());
            if (unit != null) {
                return new Inference(ChannelType.NUMBER, Map.of(UNIT, unit));
            }
            return amount.unit().isEmpty() && !CODE.matcher(text).matches() ? NUMBER : TEXT;
        }
        if (number != null && number.isVoid()) {
            return NUMBER;
        }
        if (PayloadProbe.read(ChannelType.SWITCH, Map.of(), payload) != null) {
            return switchIn(text);
        }
        for (ChannelType type : List.of(ChannelType.CONTACT, ChannelType.DATETIME)) {
            if (PayloadProbe.read(type, Map.of(), payload) != null) {
                return new Inference(type, Map.of());
            }
        }
        return TEXT;
    }

    /** A device that says "true" or "on" is likely to understand only that. */
    private static Inference switchIn(String word) {
        for (String pair : List.of("on off", "On Off", "true false", "True False", "TRUE FALSE")) {
            List<String> words = List.of(pair.split(" "));
            if (words.contains(word)) {
                return new Inference(ChannelType.SWITCH, Map.of("on", words.get(0), "off", words.get(1)));
            }
        }
        return new Inference(ChannelType.SWITCH, Map.of());
    }

    private int breadth() {
        return switch (type) {
            case NUMBER -> unit().isEmpty() ? 1 : 0;
            case STRING -> 3;
            case IMAGE -> 4;
            default -> 2;
        };
    }

    /** Whether a channel of this type would take each of the payloads. */
    boolean readsAll(List<byte[]> payloads) {
        return type == ChannelType.IMAGE || payloads.stream().allMatch(this::reads);
    }

    private boolean reads(byte[] payload) {
        Value value = PayloadProbe.read(type, parameters, payload);
        if (value instanceof Value.Amount amount && !amount.unit().isEmpty()) {
            String symbol = CommonUnits.symbol(amount.unit());
            return symbol != null && CommonUnits.dimension(symbol).equals(CommonUnits.dimension(unit()));
        }
        return value != null && !value.isStep();
    }

    /** Such as {@code number unit=°C}. */
    String stored() {
        StringBuilder text = new StringBuilder(type.id());
        new TreeMap<>(parameters)
                .forEach((name, value) ->
                        text.append(' ').append(name).append('=').append(value));
        return text.toString();
    }

    static Inference ofStored(String text) {
        String[] words = text.split("[ =]");
        Map<String, String> parameters = new HashMap<>();
        for (int i = 2; i < words.length; i += 2) {
            parameters.put(words[i - 1], words[i]);
        }
        ChannelType type = ChannelType.of(words[0]);
        return type == null ? TEXT : new Inference(type, parameters);
    }

    /** Empty if there is none. */
    public String unit() {
        return parameters.getOrDefault(UNIT, "");
    }

    /** The type of Item to link, such as {@code Number:Temperature}. */
    public String itemType() {
        return switch (type) {
            case NUMBER -> unit().isEmpty() ? "Number" : "Number:" + CommonUnits.dimension(unit());
            case SWITCH -> "Switch";
            case CONTACT -> "Contact";
            case DATETIME -> "DateTime";
            case IMAGE -> "Image";
            default -> "String";
        };
    }

    /** All the parameters of a channel on this topic, the topic first. */
    public Map<String, String> configuration(String topic) {
        Map<String, String> all = new LinkedHashMap<>();
        all.put(type == ChannelType.CONTACT || type == ChannelType.IMAGE ? "stateTopic" : "topic", topic);
        all.putAll(new TreeMap<>(parameters).descendingMap());
        return all;
    }
}

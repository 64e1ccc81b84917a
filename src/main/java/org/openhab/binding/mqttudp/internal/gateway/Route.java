/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.gateway.broker.BrokerLink;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/**
 * Which topics cross, as in the {@code topic} line of a Mosquitto bridge. The bus is the local side.
 *
 * @param qos on the broker's side; the bus side is always 0, which every peer understands
 */
@NonNullByDefault
public record Route(Side local, Side remote, Direction direction, int qos) {
    private static final String SYNTAX = "pattern [in|out|both [qos [local-prefix remote-prefix]]]";
    private static final Pattern WORD = Pattern.compile("\\G\\h*(?:\"([^\"]*)\"|([^\\h\"]+))(?=\\h|$)");

    /** Seen from the bus. */
    public enum Direction {
        IN,
        OUT,
        BOTH
    }

    /** A route's topics on one side; the filter includes the prefix. */
    public record Side(String prefix, TopicFilter filter) {
        /** The topic's name on the other side, or null if it is not on this route. */
        @Nullable
        String translate(String topic, Side other) {
            if (!topic.startsWith(prefix) || !filter.matches(topic)) {
                return null;
            }
            // Removing a prefix may bare a $, which the other side's wildcard does not cover.
            String translated = other.prefix + topic.substring(prefix.length());
            return !translated.isEmpty() && other.filter.matches(translated) ? translated : null;
        }
    }

    boolean goesIn() {
        return direction != Direction.OUT;
    }

    boolean goesOut() {
        return direction != Direction.IN;
    }

    static Route parse(String line) throws SettingException {
        List<String> words = words(line);
        if (words.size() > 1 && words.get(0).equals("topic") && directionOf(words.get(1)) == null) {
            words.remove(0); // Pasted from mosquitto.conf.
        }
        Direction direction = words.size() > 1 ? directionOf(words.get(1)) : Direction.OUT;
        if (direction == null) {
            throw wrong(
                    line,
                    Printable.quote(words.get(1))
                            + " is not in, out or both. Give each route by itself, and quote a pattern that has spaces");
        }
        String qos = words.size() > 2 ? words.get(2) : "0";
        if (!qos.matches("[012]")) {
            throw wrong(line, "the QoS " + Printable.quote(qos) + " is not 0, 1 or 2");
        }
        if (words.size() == 4) {
            throw wrong(line, "it has one prefix. Give the local and the remote one, with \"\" for none");
        }
        if (words.size() > 5) {
            throw wrong(line, "it has more words than " + SYNTAX);
        }
        boolean prefixed = words.size() == 5;
        Route route = new Route(
                side(line, prefixed ? words.get(3) : "", words.get(0)),
                side(line, prefixed ? words.get(4) : "", words.get(0)),
                direction,
                Integer.parseInt(qos));
        if (route.remote.filter().text().startsWith("$share/")) {
            throw wrong(line, "a shared subscription would give the bus only some of the messages");
        }
        return route;
    }

    private static List<String> words(String line) throws SettingException {
        List<String> words = new ArrayList<>();
        int end = 0;
        for (Matcher word = WORD.matcher(line); word.find(); end = word.end()) {
            String quoted = word.group(1);
            words.add(quoted == null ? String.valueOf(word.group(2)) : quoted);
        }
        if (words.isEmpty() || !line.substring(end).matches("\\h*")) {
            throw wrong(line, "a double quote must enclose a whole word of " + SYNTAX);
        }
        return words;
    }

    private static @Nullable Direction directionOf(String word) {
        for (Direction direction : Direction.values()) {
            if (direction.name().equalsIgnoreCase(word)) {
                return direction;
            }
        }
        return null;
    }

    private static Side side(String line, String prefix, String pattern) throws SettingException {
        if (Topics.hasWildcard(prefix)) {
            throw wrong(line, "the prefix " + Printable.quote(prefix) + " holds a wildcard");
        }
        if (prefix.matches("''|[“”]{2}")) {
            throw wrong(line, "write an empty prefix with straight double quotes: \"\"");
        }
        String filter = prefix + pattern;
        String fault = TopicFilter.fault(filter);
        fault = fault == null ? BrokerLink.topicFault(filter) : fault;
        if (fault != null) {
            boolean prefixIsCause = !prefix.isEmpty() && TopicFilter.fault(pattern) == null && !prefix.endsWith("/");
            throw wrong(
                    line,
                    Printable.quote(filter) + " is not a topic filter: " + fault
                            + (prefixIsCause ? ". End the prefix with /" : ""));
        }
        return new Side(prefix, new TopicFilter(filter));
    }

    private static SettingException wrong(String line, String cause) {
        return new SettingException("The route " + Printable.quote(line) + " is wrong: " + cause);
    }

    /** The same for every spelling of a route. */
    @Override
    public String toString() {
        return "\"%s\" %s %s \"%s\" \"%s\""
                .formatted(
                        local.filter().text().substring(local.prefix().length()),
                        direction.name().toLowerCase(Locale.ROOT),
                        qos,
                        local.prefix(),
                        remote.prefix());
    }
}

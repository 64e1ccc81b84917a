/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** A topic filter, matched by the rules of MQTT 3.1.1, section 4.7. */
@NonNullByDefault
public record TopicFilter(String text) {
    public static final String ONE_LEVEL = "+";
    public static final String ALL_LEVELS = "#";

    /** @throws IllegalArgumentException with the cause, if the text is no filter */
    public TopicFilter(String text) {
        String fault = fault(text);
        if (fault != null) {
            throw new IllegalArgumentException(Printable.quote(text) + " is not a topic filter: " + fault);
        }
        this.text = text;
    }

    /** Why the text is no filter, or null if it is one. */
    public static @Nullable String fault(String text) {
        int last = text.length() - 1;
        for (int i = 0; i <= last; i++) {
            char c = text.charAt(i);
            if (c == '+' || c == '#') {
                if (i > 0 && text.charAt(i - 1) != '/' || i < last && text.charAt(i + 1) != '/') {
                    return c + " must be a whole level";
                }
                if (c == '#' && i < last) {
                    return "# must be the last level";
                }
            }
        }
        return Topics.textFault(text);
    }

    public boolean hasWildcard() {
        return Topics.hasWildcard(text);
    }

    public List<String> levels() {
        return List.of(text.split("/", -1));
    }

    public boolean matches(String topic) {
        int at = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c == '#' || c == '+') && i == 0 && topic.startsWith("$")) {
                return false;
            } else if (c == '#') {
                return true;
            } else if (c == '+') {
                int slash = topic.indexOf('/', at);
                at = slash < 0 ? topic.length() : slash;
            } else if (at == topic.length()) {
                return text.startsWith("/#", i); // a/# includes a
            } else if (topic.charAt(at++) != c) {
                return false;
            }
        }
        return at == topic.length();
    }

    @Override
    public String toString() {
        return text;
    }
}

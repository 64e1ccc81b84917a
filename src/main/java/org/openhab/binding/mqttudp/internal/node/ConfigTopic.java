/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * The topic of one item of a configurable node: {@code $SYS/conf/{nodeId}/{item}}.
 *
 * @param item kind and name, such as {@code node/name}
 */
@NonNullByDefault
public record ConfigTopic(String nodeId, String item) {
    public static final String NAME = "node/name";
    public static final String SOFTWARE = "info/soft";
    public static final String INFO_KIND = "info/";
    public static final String TOPIC_KIND = "topic/";

    static final String PREFIX = "$SYS/conf/";
    static final TopicFilter ALL_NODES = new TopicFilter(PREFIX + "#");

    private static final int MAX_LENGTH = 256;
    private static final Pattern FORM =
            Pattern.compile(Pattern.quote(PREFIX) + "([^/+#\\x00]+)/([^/+#\\x00]+/[^+#\\x00]*[^/+#\\x00])");

    /** @throws IllegalArgumentException with the cause, if the two make no such topic */
    public ConfigTopic(String nodeId, String item) {
        if (nodeId.contains("/") || !FORM.matcher(PREFIX + nodeId + "/" + item).matches()) {
            throw new IllegalArgumentException(Printable.quote(item) + " of " + Printable.quote(nodeId)
                    + " is no item. Write kind/name, such as node/location, without + or #");
        }
        this.nodeId = nodeId;
        this.item = item;
    }

    /** Null for any other topic. */
    public static @Nullable ConfigTopic parse(String topic) {
        if (!topic.startsWith(PREFIX) || topic.length() > MAX_LENGTH || topic.contains("/$META")) {
            return null;
        }
        Matcher parts = FORM.matcher(topic);
        return parts.matches() ? new ConfigTopic(String.valueOf(parts.group(1)), String.valueOf(parts.group(2))) : null;
    }

    /** Checks what a user typed. */
    public static void requireItem(String item) throws SettingException {
        if (!FORM.matcher(PREFIX + "id/" + item).matches()) {
            throw new SettingException(Printable.quote(item) + " is no item. Write kind/name, such as node/location");
        }
    }

    public static void requireWritable(String item) throws SettingException {
        requireItem(item);
        if (item.startsWith(INFO_KIND)) {
            throw new SettingException(Printable.quote(item) + " describes the node, and is not meant to be written");
        }
    }

    static TopicFilter allItemsOf(String nodeId) {
        return new TopicFilter(PREFIX + nodeId + "/#");
    }

    public String topic() {
        return PREFIX + nodeId + "/" + item;
    }

    /** Such items describe the node, and are not meant to be written. */
    public boolean isInfo() {
        return item.startsWith(INFO_KIND);
    }
}

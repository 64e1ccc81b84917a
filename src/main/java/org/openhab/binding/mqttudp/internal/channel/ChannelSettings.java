/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** One channel's parameters, read and checked. */
@NonNullByDefault
public final class ChannelSettings {
    final ChannelType type;
    /** Null for a channel that only sends. */
    final @Nullable TopicFilter stateTopic;
    /** Empty for a channel that only receives. */
    final String commandTopic;

    final String stopTopic;
    final boolean postCommand;
    final boolean trigger;
    final boolean retained;
    final boolean requestState;
    final int qos;
    final Duration republishInterval;
    final Duration suppressRepeats;
    final Duration expireAfter;
    final Aggregator.Function aggregate;
    /** For a {@code publishTrigger}: the only payload that fires it, or empty. */
    final String onlyPayload;
    /** For a {@code publishTrigger}: what goes between topic and payload in its event, or empty. */
    final String separator;

    final Codec codec;
    final PayloadReader reader;
    final PayloadWriter writer;

    public ChannelSettings(ChannelType type, Parameters parameters, Conversions conversions) throws SettingException {
        this.type = type;
        TopicFilter shared = parameters.filter("topic");
        TopicFilter own = parameters.filter("stateTopic");
        stateTopic = own == null ? shared : own;
        trigger = parameters.flag("trigger", false) || type.isTrigger();
        commandTopic = type.canSend() ? commandTopic(parameters, shared) : "";
        if (stateTopic == null && commandTopic.isEmpty()) {
            throw new SettingException(type.canSend() ? "set topic, stateTopic or commandTopic" : "set stateTopic");
        }
        String stop = type == ChannelType.ROLLERSHUTTER ? parameters.topic("stopCommandTopic") : "";
        stopTopic = stop.isEmpty() ? commandTopic : stop;
        postCommand = parameters.flag("postCommand", false) && type != ChannelType.IMAGE;
        retained = parameters.flag("retained", false);
        requestState = parameters.flag("requestState", true) && !postCommand && !trigger;
        qos = parameters.integer("qos", 0, 0, 2);
        republishInterval = parameters.seconds("republishInterval");
        suppressRepeats = parameters.seconds("suppressRepeats");
        expireAfter = parameters.seconds("expireAfter");
        aggregate = parameters.option("aggregate", Aggregator.Function.NONE);
        if (aggregate != Aggregator.Function.NONE && type != ChannelType.NUMBER) {
            throw parameters.wrong("aggregate", "needs a number channel");
        }
        onlyPayload = type == ChannelType.PUBLISH_TRIGGER ? parameters.text("payload") : "";
        separator = type == ChannelType.PUBLISH_TRIGGER ? parameters.verbatim("separator") : "";
        codec = type.codec(parameters, conversions);
        reader = new PayloadReader(codec, parameters, conversions);
        writer = new PayloadWriter(type, parameters, conversions);
    }

    private static String commandTopic(Parameters parameters, @Nullable TopicFilter shared) throws SettingException {
        String own = parameters.topic("commandTopic");
        if (!own.isEmpty() || shared == null) {
            return own;
        }
        if (shared.hasWildcard()) {
            throw parameters.wrong(
                    "topic", "holds a wildcard, and nothing can be sent to one. Use stateTopic to receive");
        }
        return shared.text();
    }

    /** Whether a command for the channel's Item can have no effect. */
    public boolean isReadOnly() {
        return commandTopic.isEmpty() && !postCommand;
    }

    public Limits limits() {
        return codec.limits();
    }

    /** Whether what the channel sends is also what it would receive. */
    boolean hasSharedTopic() {
        TopicFilter filter = stateTopic;
        return filter != null && !commandTopic.isEmpty() && filter.matches(commandTopic);
    }
}

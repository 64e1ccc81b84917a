/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * The latest payload on a channel's command topic, for {@code retained} and {@code republishInterval}. It listens as a
 * bystander. Use it under the bus lock.
 */
@NonNullByDefault
final class CommandTopicMemory implements Subscriber {
    private final Bus bus;
    private final ChannelSettings settings;
    private final Consumer<Message> onOtherWriter;
    private final Watchdog republishing;
    private final List<Registration> registrations = new ArrayList<>(2);
    private byte @Nullable [] payload;
    private boolean ours;
    private boolean sending;

    CommandTopicMemory(Bus bus, ChannelSettings settings, Consumer<Message> onOtherWriter) {
        this.bus = bus;
        this.settings = settings;
        this.onOtherWriter = onOtherWriter;
        republishing = new Watchdog(bus.scheduler(), settings.republishInterval, this::republish);
    }

    void start() {
        registrations.add(bus.subscribe(new TopicFilter(settings.commandTopic), this));
        if (settings.retained) {
            registrations.add(bus.serve(settings.commandTopic, () -> payload));
        }
    }

    void stop() {
        registrations.forEach(Registration::close);
        withdraw();
    }

    /** Publishes for the channel, which the bus would otherwise report back here as another writer. */
    void publish(Publication publication, boolean repeatable) throws RefusedException {
        sending = true;
        try {
            bus.publish(publication);
        } finally {
            sending = false;
        }
        withdraw();
        if (repeatable) {
            payload = publication.payload();
            ours = true;
            republishing.feed();
        }
    }

    /** Stops answering and republishing until the topic is written again. */
    void withdraw() {
        payload = null;
        ours = false;
        republishing.stop();
    }

    @Override
    public void accept(Message message) {
        boolean repeatsOurs =
                ours && message.kind() == Message.Kind.ANSWER && Arrays.equals(message.payload(), payload);
        if (!sending && !repeatsOurs) {
            withdraw();
            payload = isRepeatable(message.payload()) ? message.payload() : null;
            onOtherWriter.accept(message);
        }
    }

    @Override
    public boolean acknowledges(String topic) {
        return false;
    }

    /** An empty payload clears the value, as on a broker. */
    private boolean isRepeatable(byte[] heard) {
        try {
            Value value = settings.reader.read(PayloadReader.text(heard));
            return heard.length > 0
                    && !value.isStep()
                    && (value.isVoid() || settings.codec.resolve(value, null) != null);
        } catch (ValueException notInTheChannelsForm) {
            return true; // A format or a transformation may have wrapped it.
        }
    }

    private void republish() {
        bus.republish(settings.commandTopic, () -> ours ? payload : null);
        republishing.feed();
    }
}

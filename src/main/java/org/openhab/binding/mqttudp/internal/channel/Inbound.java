/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.channel.Conversions.Transformation;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Turns the messages on a channel's state topic into states, commands or triggers. It runs under the bus lock. */
@NonNullByDefault
final class Inbound implements Subscriber {
    private static final int MAX_REPORTED_PAYLOADS = 5;

    private final ChannelSettings settings;
    private final ChannelEnvironment environment;
    private final ChannelState state;
    private final Runnable onSignOfLife;
    private final @Nullable TransformQueue transforms;
    private final @Nullable Aggregator aggregator;
    private Predicate<Value> confirmsCommand = report -> true;
    private Set<Long> reportedPayloads = Set.of();

    Inbound(ChannelSettings settings, ChannelEnvironment environment, ChannelState state, Runnable onSignOfLife) {
        this.settings = settings;
        this.environment = environment;
        this.state = state;
        this.onSignOfLife = onSignOfLife;
        boolean aggregates = settings.aggregate != Aggregator.Function.NONE;
        aggregator = aggregates ? new Aggregator(settings, environment, state::derive) : null;
        Transformation transformation = settings.reader.transformation();
        boolean onlyStates = !settings.postCommand && !settings.trigger && !aggregates;
        transforms = transformation == null
                ? null
                : new TransformQueue(state.id, environment, transformation, onlyStates, this::read);
    }

    void stop() {
        TransformQueue queue = transforms;
        Aggregator sensors = aggregator;
        if (queue != null) {
            queue.stop();
        }
        if (sensors != null) {
            sensors.stop();
        }
    }

    /** On separate topics: tells whether a device's report agrees with what was last sent. */
    void awaitConfirmation(Predicate<Value> confirms) {
        confirmsCommand = confirms;
    }

    @Override
    public void accept(Message message) {
        boolean own = message.kind() == Message.Kind.OWN;
        if (!own) {
            onSignOfLife.run();
        }
        if (settings.trigger && message.kind() != Message.Kind.LIVE) {
            return;
        }
        Origin origin = state.originAt(message.topic(), own ? environment.originOfPublication : null);
        TransformQueue queue = transforms;
        Arrival arrival = new Arrival(
                message, origin, queue == null ? 0 : environment.bus.scheduler().nanoTime(), state.sends());
        try {
            if (settings.type == ChannelType.IMAGE) {
                take(arrival, PayloadReader.picture(message.payload()));
            } else if (queue == null) {
                read(arrival, PayloadReader.text(message.payload()));
            } else {
                queue.add(arrival, PayloadReader.text(message.payload()));
            }
        } catch (ValueException e) {
            report(message, new String(message.payload(), UTF_8), e);
        }
    }

    private boolean read(Arrival arrival, String text) {
        try {
            if (settings.reader.isIgnored(text)) {
                environment.bus.ledger().drop(DropReason.FILTERED);
                return false;
            }
            if (settings.trigger) {
                trigger(arrival, text.strip());
            } else {
                take(arrival, settings.reader.read(text));
            }
            return true;
        } catch (ValueException e) {
            report(arrival.message(), text, e);
            return false;
        }
    }

    private void trigger(Arrival arrival, String text) {
        if (settings.onlyPayload.isEmpty() || settings.onlyPayload.equals(text)) {
            String prefix =
                    settings.separator.isEmpty() ? "" : arrival.message().topic() + settings.separator;
            state.trigger(prefix + text, arrival.origin());
        }
    }

    private void take(Arrival arrival, Value value) throws ValueException {
        Message message = arrival.message();
        boolean live = message.kind() == Message.Kind.LIVE;
        if (value.isStep() && message.kind() == Message.Kind.ANSWER && message.sender() == null) {
            return; // A broker's replay of a step that was taken long ago.
        }
        Value resolved = value.isVoid() || value instanceof Value.Picture
                ? value
                : settings.codec.resolve(value, state.latest());
        if (resolved == null) {
            state.withdraw();
            if (live) {
                state.postCommand(value, arrival);
            }
            return;
        }
        Aggregator sensors = aggregator;
        Value next = sensors == null ? resolved : sensors.add(message, resolved);
        boolean outdated = arrival.sendsBefore() != state.sends();
        if (!outdated) {
            state.heard(next, arrival.origin());
            if (!confirmsCommand.test(next)) {
                confirmsCommand = report -> true;
                state.withdraw();
            }
        }
        if (!outdated && isSuppressed(message, value, next)) {
            environment.bus.ledger().drop(DropReason.FILTERED);
        } else if (live && settings.postCommand && !next.isVoid()) {
            state.postCommand(
                    value instanceof Value.Word && !value.isStep() && !value.isVoid() ? value : next, arrival);
        } else if (outdated) {
            environment.bus.ledger().drop(DropReason.SUPERSEDED);
        } else {
            Origin sender = arrival.origin().earlier();
            if (sender == null) {
                state.show();
            } else {
                state.showSentBy(sender.channel());
            }
        }
    }

    private boolean isSuppressed(Message message, Value value, Value next) {
        RepeatSuppressor repeats = state.repeats;
        if (repeats == null) {
            return false;
        }
        // With several sensors, it is their result that repeats or not.
        String topic = aggregator == null ? message.topic() : "";
        byte[] payload = aggregator == null ? message.payload() : null;
        if (!value.isMovement() && message.kind() != Message.Kind.ANSWER && repeats.isRepeat(topic, payload, next)) {
            return true;
        }
        repeats.note(topic, payload, next);
        return false;
    }

    /** A sensor that sends ever new nonsense is reported a few times, and then only counted. */
    private void report(Message message, String text, ValueException cause) {
        Long fingerprint = Fingerprints.of(text.getBytes(UTF_8));
        if (reportedPayloads.size() == MAX_REPORTED_PAYLOADS || reportedPayloads.contains(fingerprint)) {
            environment.bus.ledger().drop(DropReason.UNREADABLE);
            return;
        }
        environment.bus.ledger().drop(DropReason.UNREADABLE, state.id + fingerprint, () -> {
            reportedPayloads = new HashSet<>(reportedPayloads);
            reportedPayloads.add(fingerprint);
            return state.id + " keeps its state: " + Printable.quote(text) + " on " + Printable.quote(message.topic())
                    + " " + cause.getMessage() + ". Mend the sender, or the channel's parameters";
        });
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Turns the commands that reach a channel into messages. One command is handled at a time. */
@NonNullByDefault
final class Outbound {
    private final ChannelSettings settings;
    private final ChannelEnvironment environment;
    private final ChannelState state;
    private final Inbound inbound;
    private @Nullable Value lastSent;
    private boolean stopped;

    Outbound(ChannelSettings settings, ChannelEnvironment environment, ChannelState state, Inbound inbound) {
        this.settings = settings;
        this.environment = environment;
        this.state = state;
        this.inbound = inbound;
    }

    /** Call it under the bus lock. */
    void stop() {
        stopped = true;
    }

    /** Call it without the bus lock: a transformation may be slow. */
    synchronized void send(Value command) {
        String topic = command == Value.Word.STOP ? settings.stopTopic : settings.commandTopic;
        Origin origin = environment.echoes.originOf(state.id, command);
        if (topic.isEmpty() || origin != null && origin.forbids(environment.bus, topic, state.id)) {
            return; // A channel that only receives gets the commands for its Item's other channels too.
        }
        if (!trySend(topic, command, origin)) {
            synchronized (environment.bus) {
                state.notSent(settings.hasSharedTopic());
            }
        }
    }

    /** False if the command was refused or cancelled. */
    private boolean trySend(String topic, Value command, @Nullable Origin origin) {
        Ledger ledger = environment.bus.ledger();
        try {
            Value next = settings.codec.resolve(command, startingPoint());
            Codec.Written written = settings.codec.write(command, next == null ? command : next);
            String payload = settings.writer.write(written);
            if (payload == null) {
                ledger.drop(DropReason.FILTERED);
                return false;
            }
            synchronized (environment.bus) {
                if (stopped) {
                    // The channel was edited while this command was under way. Its successor gets the value as a state.
                    environment.bus.publish(Publication.of(topic, payload).withQos(settings.qos));
                } else if (publish(Publication.of(topic, payload), command, next, origin) && next != null) {
                    remember(command, next, written, state.originAt(topic, origin));
                }
            }
            return true;
        } catch (ValueException e) {
            ledger.drop(
                    DropReason.COMMAND_REFUSED,
                    state.id + e.getMessage(),
                    () -> state.id + " did not send to " + Printable.quote(topic) + ": "
                            + Printable.quote(command.toString()) + " " + e.getMessage());
            return false;
        } catch (RefusedException alreadyReported) {
            return false;
        }
    }

    /** What a relative command starts from. Until the bus has said something, the Item may know from persistence. */
    private @Nullable Value startingPoint() {
        Value latest;
        synchronized (environment.bus) {
            latest = state.latest();
        }
        if (latest != null && !latest.isVoid()) {
            return latest;
        }
        return lastSent == null ? environment.echoes.shownState(state.id) : lastSent;
    }

    /** False if it was skipped as a repeat. */
    private boolean publish(Publication plain, Value command, @Nullable Value next, @Nullable Origin origin)
            throws RefusedException {
        RepeatSuppressor repeats = state.repeats;
        if (repeats != null
                && next != null
                && !command.isMovement()
                && repeats.isRepeat(plain.topic(), plain.payload(), next)) {
            environment.bus.ledger().drop(DropReason.FILTERED);
            return false;
        }
        if (!plain.topic().equals(settings.commandTopic) && !settings.commandTopic.isEmpty()) {
            environment.bus.cancel(settings.commandTopic); // A resent move would undo the STOP.
        }
        Publication publication = plain.withQos(settings.qos).by(inbound);
        CommandTopicMemory memory = state.memory;
        environment.originOfPublication = state.originAt(plain.topic(), origin);
        try {
            if (memory == null) {
                environment.bus.publish(publication);
            } else {
                memory.publish(publication, next != null);
            }
        } finally {
            environment.originOfPublication = null;
        }
        if (next == null) {
            state.withdraw();
        } else if (repeats != null) {
            repeats.note(plain.topic(), plain.payload(), next);
        }
        return true;
    }

    private void remember(Value command, Value next, Codec.Written written, Origin origin) {
        lastSent = next;
        boolean shared = settings.hasSharedTopic();
        if (settings.stateTopic != null && !shared) {
            inbound.awaitConfirmation(report -> confirms(report, next, written));
        } else if (!settings.trigger) {
            state.sent(next, origin, shared);
            if (command.isStep()) {
                state.show(); // Autoupdate cannot know where a step leads.
            }
        }
    }

    /** A device that was sent 84 reports 84, which is not quite the 33 % that was commanded. */
    private boolean confirms(Value report, Value sent, Codec.Written written) {
        try {
            return Likeness.same(sent, report)
                    || !report.isVoid() && settings.writer.writeAlike(written, settings.codec.write(report, report));
        } catch (ValueException e) {
            return false;
        }
    }
}

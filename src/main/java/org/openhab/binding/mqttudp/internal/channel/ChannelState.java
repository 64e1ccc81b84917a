/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;
import java.util.function.Predicate;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;

/** A channel's latest value, whoever wrote it, and the way that value takes to openHAB. Use it under the bus lock. */
@NonNullByDefault
final class ChannelState {
    /** Time for autoupdate to move the Item, which saves a second event and a flicker between fast commands. */
    private static final Duration AUTOUPDATE_TIME = Duration.ofMillis(100);

    final String id;
    final @Nullable RepeatSuppressor repeats;
    final @Nullable CommandTopicMemory memory;

    private final ChannelEnvironment environment;
    private final String commandTopic;
    private final ChannelHost host;
    private final UpdateGate.Inlet inlet;
    private final Watchdog expiry;
    private final Watchdog itemCheck;
    private @Nullable Value latest;
    private Origin origin;
    private volatile long sends;

    ChannelState(String id, ChannelSettings settings, ChannelEnvironment environment, ChannelHost host) {
        this.id = id;
        this.environment = environment;
        this.host = host;
        commandTopic = settings.commandTopic;
        Scheduler scheduler = environment.bus.scheduler();
        inlet = environment.gate.newInlet(id);
        expiry = new Watchdog(scheduler, settings.trigger ? Duration.ZERO : settings.expireAfter, this::expire);
        itemCheck = new Watchdog(scheduler, AUTOUPDATE_TIME, this::correctItem);
        origin = originAt(settings.commandTopic, null);
        RepeatSuppressor suppressor =
                settings.suppressRepeats.isZero() ? null : new RepeatSuppressor(scheduler, settings.suppressRepeats);
        repeats = suppressor;
        boolean remembers = settings.retained || !settings.republishInterval.isZero() || suppressor != null;
        memory = settings.commandTopic.isEmpty() || !remembers
                ? null
                : new CommandTopicMemory(environment.bus, settings, message -> {
                    if (suppressor != null && !settings.hasSharedTopic()) {
                        suppressor.note(message.topic(), message.payload(), null);
                    }
                });
    }

    void start() {
        expiry.feed(); // A restored state must not outlive a sensor that died meanwhile.
        CommandTopicMemory known = memory;
        if (known != null) {
            known.start();
        }
    }

    void stop() {
        inlet.close();
        expiry.stop();
        itemCheck.stop();
        CommandTopicMemory known = memory;
        if (known != null) {
            known.stop();
        }
    }

    @Nullable
    Value latest() {
        return latest;
    }

    long sends() {
        return sends;
    }

    Origin originAt(String topic, @Nullable Origin earlier) {
        return new Origin(environment.bus, topic, id, earlier);
    }

    /** Takes a value from the bus as the state. */
    void heard(Value state, Origin from) {
        latest = state;
        origin = from;
        expiry.feed();
        itemCheck.stop();
    }

    /** Takes a value that this channel sent as the state. */
    void sent(Value state, Origin from, boolean itemFollows) {
        heard(state, from);
        sends++;
        inlet.discardStates();
        if (itemFollows) {
            itemCheck.feed();
        }
    }

    /** A command was refused, but autoupdate may have moved the Item all the same. */
    void notSent(boolean itemFollows) {
        if (itemFollows) {
            itemCheck.feed();
        }
    }

    /** Sets a state that no message brought. */
    void derive(Value state) {
        if (state.equals(latest)) {
            return;
        }
        latest = state;
        RepeatSuppressor suppressor = repeats;
        if (suppressor != null) {
            suppressor.forgetAll();
        }
        show();
    }

    /** Gives openHAB the latest value, if there is one. */
    void show() {
        showUnless(state -> false);
    }

    /** Shows what another channel sent. The Item that it came from needs no second update, which its followers would send on. */
    void showSentBy(String sender) {
        showUnless(state -> environment.echoes.hasOnlyItemsOf(id, sender) && environment.echoes.isShown(id, state));
    }

    private void showUnless(Predicate<Value> needless) {
        Value state = latest;
        Origin from = origin;
        if (state != null) {
            inlet.offerState(sizeOf(state), () -> {
                if (!needless.test(state)) {
                    environment.echoes.handingOver(id, state, from, false);
                    host.updateState(state);
                }
            });
        }
    }

    void postCommand(Value command, Arrival arrival) {
        Origin from = arrival.origin();
        // Posted after a newer value of ours, it would leave the Item on the old one, and the bus on the new.
        boolean replaceable = from.topic().equals(commandTopic) && !isStateless(command);
        inlet.offerEvent(sizeOf(command), () -> {
            if (replaceable && arrival.sendsBefore() != sends) {
                environment.bus.ledger().drop(DropReason.SUPERSEDED);
            } else {
                environment.echoes.handingOver(id, command, from, true);
                host.postCommand(command);
            }
        });
    }

    private static boolean isStateless(Value command) {
        return command == Value.Word.STOP || command == Value.Word.NEXT || command == Value.Word.PREVIOUS;
    }

    private static int sizeOf(Value value) {
        if (value instanceof Value.Picture picture) {
            return picture.bytes().length;
        }
        return value instanceof Value.Text text ? text.text().length() : 0;
    }

    void trigger(String event, Origin from) {
        inlet.offerEvent(event.length(), () -> {
            environment.echoes.triggering(id, from);
            host.trigger(event);
        });
    }

    /** Stops answering with, republishing and comparing against the command topic's value. */
    void withdraw() {
        CommandTopicMemory known = memory;
        RepeatSuppressor suppressor = repeats;
        if (known != null) {
            known.withdraw();
        }
        if (suppressor != null) {
            suppressor.forget(commandTopic);
        }
    }

    private void correctItem() {
        showUnless(state -> environment.echoes.isShown(id, state) || putOffCheck());
    }

    /** The Item may differ because it is ahead of us. */
    private boolean putOffCheck() {
        boolean ahead = environment.echoes.awaitsCommand(id);
        if (ahead) {
            synchronized (environment.bus) {
                itemCheck.feed();
            }
        }
        return ahead;
    }

    private void expire() {
        CommandTopicMemory known = memory;
        if (known != null) {
            known.withdraw();
        }
        derive(Value.Word.UNDEF);
    }
}

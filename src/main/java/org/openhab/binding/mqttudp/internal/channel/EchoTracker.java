/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.channel.Wiring.Link;
import org.openhab.binding.mqttudp.internal.channel.Wiring.Profile;

/**
 * Follows each received value through openHAB, and tells where a command came from when it reaches a channel.
 *
 * <p>openHAB gives a handler no source with a command. So each return is expected beforehand, once for each link that
 * will bring it. A user's equal command finds no expectation left, however fast it follows.
 */
@NonNullByDefault
public final class EchoTracker {
    /** A profile that we do not know may never pass the value back, and must not cost a later press. */
    private static final Duration DOUBTFUL = Duration.ofSeconds(1);

    /** How long a command waits for the event that caused it, which openHAB shows to its subscribers one by one. */
    private static final Duration EVENT_DELAY = Duration.ofMillis(50);

    private static final int MAX_GROUP_DEPTH = 16;

    private final Wiring wiring;
    private final LongSupplier clock;
    /** Commands that will reach a channel, by its id. Only running and just stopped channels are here. */
    private final Map<String, Returns> returning = new HashMap<>();
    /** When each channel stopped, the earliest first. */
    private final Map<String, Long> stopped = new LinkedHashMap<>();
    /** Values handed over whose events have not passed yet, by link. */
    private final Map<Link, Expectations> handedOver = new HashMap<>();
    /** Commands that autoupdate may turn into states, by Item. */
    private final Map<String, Expectations> commanded = new HashMap<>();

    private final Map<String, Confirmations> confirmations = new HashMap<>();
    /** When an Item got somebody's command that has reached no channel yet. */
    private final Map<String, Long> underWay = new HashMap<>();

    private final Map<String, Origin> latestOrigins = new HashMap<>();
    /** The Items whose first state has been seen, with their incarnation. */
    private final Map<String, Integer> settled = new HashMap<>();

    /** @param items all Items, so that the states they have now are not taken for restores */
    public EchoTracker(Wiring wiring, LongSupplier clock, Collection<String> items) {
        this.wiring = wiring;
        this.clock = clock;
        items.forEach(this::noteRestore);
    }

    /** What was on its way to a channel that restarts may still arrive, or openHAB may have dropped it meanwhile. */
    synchronized void add(String channel) {
        forgetStopped();
        stopped.remove(channel);
        Objects.requireNonNull(returning.computeIfAbsent(channel, unused -> new Returns()))
                .hurry(clock.getAsLong(), DOUBTFUL);
    }

    synchronized void remove(String channel) {
        forgetStopped();
        stopped.put(channel, clock.getAsLong());
    }

    private void forgetStopped() {
        for (Iterator<Map.Entry<String, Long>> all = stopped.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<String, Long> next = all.next();
            if (clock.getAsLong() - next.getValue() <= DOUBTFUL.toNanos()) {
                return;
            }
            String channel = next.getKey();
            all.remove();
            returning.remove(channel);
            latestOrigins.remove(channel);
            wiring.linksOfChannel(channel).forEach(handedOver::remove);
        }
    }

    /** Call it just before a state or a command goes to openHAB. */
    synchronized void handingOver(String channel, Value value, Origin origin, boolean asCommand) {
        latestOrigins.put(channel, origin);
        for (Link link : wiring.linksOfChannel(channel)) {
            boolean unchanged = link.profile() == Profile.DEFAULT || link.profile() == Profile.FOLLOW;
            if (unchanged && (asCommand || link.profile() == Profile.DEFAULT) && isFollowed(link.item())) {
                expect(handedOver, link, null, origin);
            }
            // A link may outlast its Item, and then passes nothing.
            if (asCommand && link.profile() != Profile.INBOUND && wiring.stateOf(link.item()) != null) {
                // The event itself would be too late: openHAB starts on it before we see it.
                long now = clock.getAsLong();
                forEachExit(link, (exit, returns) -> {
                    if (unchanged) {
                        returns.expected.add(value, origin, now, patienceAt(exit));
                    } else {
                        returns.announced.add(value, origin, now, Expectations.PATIENCE);
                    }
                });
            }
        }
    }

    /** Call it just before a trigger goes to openHAB, where a profile may make a state or a command of it. */
    synchronized void triggering(String channel, Origin origin) {
        latestOrigins.put(channel, origin);
    }

    /** Visits each link by which a command that enters by this one leaves again. */
    private void forEachExit(Link entry, BiConsumer<Link, Returns> action) {
        forEachMember(entry.item(), 0, item -> {
            for (Link exit : wiring.linksOfItem(item)) {
                Returns returns = returning.get(exit.channel());
                boolean skipped = exit.equals(entry) && !wiring.returnsCommandsToTheirChannel();
                if (returns != null
                        && !skipped
                        && (exit.profile() == Profile.DEFAULT || exit.profile() == Profile.OTHER)) {
                    action.accept(exit, returns);
                }
            }
        });
    }

    private static Duration patienceAt(Link exit) {
        return exit.profile() == Profile.DEFAULT ? Expectations.PATIENCE : DOUBTFUL;
    }

    /**
     * An Item got a command.
     *
     * @param channel the channel of ours that gave it, if one did
     */
    public synchronized void itemCommanded(String item, Value command, @Nullable String channel) {
        if (channel == null) {
            underWay.put(item, clock.getAsLong());
            Confirmations known = confirmations.get(item);
            if (known != null) {
                known.commandedByOther();
            }
            return;
        }
        Link entry = linkOf(item, channel);
        if (entry == null) {
            return; // A Group's member, which was taken care of with the Group.
        }
        long now = clock.getAsLong();
        if (entry.profile() == Profile.OTHER) {
            // On the way back, a profile may undo its change or not.
            forEachExit(
                    entry,
                    (exit, returns) -> returns.announced.passOldest(returns.expected, command, now, patienceAt(exit)));
            notifyAll();
        }
        Origin origin = originOfEvent(entry);
        if (origin != null && !command.isStep()) {
            forEachMember(item, 0, member -> {
                if (isFollowed(member)) {
                    expect(commanded, member, command, origin);
                    Objects.requireNonNull(confirmations.computeIfAbsent(member, unused -> new Confirmations()))
                            .commanded(wiring.inUnitOf(member, command), origin, now);
                }
            });
        }
    }

    /** Autoupdate made no state of a command, since none of the Item's Things is ONLINE. */
    public synchronized void autoupdateSkipped(String item) {
        Expectations commands = commanded.get(item);
        if (commands != null) {
            commands.dropOldest(clock.getAsLong());
        }
    }

    /**
     * An Item is about to take a state.
     *
     * @param channel the channel of ours that gave it, if one did
     */
    public synchronized void itemUpdating(String item, Value state, @Nullable String channel, boolean byAutoupdate) {
        Wiring.ItemState now = wiring.stateOf(item);
        if (now != null) {
            settled.put(item, now.incarnation());
        }
        Link entry = channel == null ? null : linkOf(item, channel);
        Origin origin = entry == null ? null : originOfEvent(entry);
        Expectations commands = commanded.get(item);
        if (byAutoupdate && commands != null) {
            origin = commands.take(state, clock.getAsLong());
        }
        Confirmations known = byAutoupdate ? null : confirmations.get(item);
        Origin confirmed = known == null ? null : known.reported(wiring.inUnitOf(item, state), clock.getAsLong());
        if (confirmed != null) {
            origin = origin == null ? confirmed : origin.after(confirmed);
        }
        if (origin != null) {
            expectFollowing(item, wiring.inUnitOf(item, state), origin, 0);
        }
    }

    /** An Item has a state. If that is its first, and nothing announced it, then persistence restored it. */
    public synchronized void noteRestore(String item) {
        Wiring.ItemState now = wiring.stateOf(item);
        if (now != null
                && now.value() != Value.Word.NULL
                && wiring.membersOf(item).isEmpty()
                && !Objects.equals(settled.put(item, now.incarnation()), now.incarnation())) {
            expectFollowing(item, now.value(), Origin.RESTORE, 0);
        }
    }

    /** A Group's calculation gave NULL or UNDEF, which no link passes on. */
    public synchronized void groupWithoutState(String group) {
        for (Link link : wiring.linksOfItem(group)) {
            Returns returns = returning.get(link.channel());
            if (link.profile() == Profile.FOLLOW && returns != null) {
                returns.expected.take(Value.Word.UNDEF, clock.getAsLong());
            }
        }
    }

    /** Where a command that has just reached the channel came from; null if it is somebody's own. */
    synchronized @Nullable Origin originOf(String channel, Value command) {
        for (Link link : wiring.linksOfChannel(channel)) {
            underWay.remove(link.item());
            if (link.profile() == Profile.FOLLOW) {
                forEachMember(link.item(), 0, this::noteRestore); // Its event may reach us later than this.
            }
        }
        Returns returns = returning.get(channel);
        return returns == null ? null : take(returns, command);
    }

    private @Nullable Origin take(Returns returns, Value command) {
        long until = System.nanoTime() + EVENT_DELAY.toNanos();
        Origin origin = returns.expected.take(command, clock.getAsLong());
        try {
            while (origin == null && !returns.announced.isEmpty(clock.getAsLong()) && until - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, until - System.nanoTime());
                origin = returns.expected.take(command, clock.getAsLong());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return origin;
    }

    /** Whether autoupdate may have moved one of the channel's Items for a command that is yet to arrive. */
    synchronized boolean awaitsCommand(String channel) {
        return wiring.linksOfChannel(channel).stream()
                .map(link -> underWay.getOrDefault(link.item(), clock.getAsLong() - DOUBTFUL.toNanos()))
                .anyMatch(since -> clock.getAsLong() - since < DOUBTFUL.toNanos());
    }

    /** Whether every Item that simply shows the channel's state has this one. */
    boolean isShown(String channel, Value state) {
        return shownStates(channel).entrySet().stream()
                .allMatch(shown -> Likeness.shownAs(wiring.inUnitOf(shown.getKey(), state), shown.getValue()));
    }

    /** Whether the channel has Items, and each is linked to the other channel too. */
    boolean hasOnlyItemsOf(String channel, String other) {
        List<String> own =
                wiring.linksOfChannel(channel).stream().map(Link::item).toList();
        return !own.isEmpty()
                && wiring.linksOfChannel(other).stream()
                        .map(Link::item)
                        .toList()
                        .containsAll(own);
    }

    /** What an Item shows for the channel, such as a restored state; null if none shows anything. */
    @Nullable
    Value shownState(String channel) {
        return shownStates(channel).values().stream()
                .filter(state -> !state.isVoid())
                .findFirst()
                .orElse(null);
    }

    private Map<String, Value> shownStates(String channel) {
        Map<String, Value> states = new TreeMap<>();
        for (Link link : wiring.linksOfChannel(channel)) {
            Wiring.ItemState state = link.profile() == Profile.DEFAULT ? wiring.stateOf(link.item()) : null;
            if (state != null) {
                states.put(link.item(), state.value());
            }
        }
        return states;
    }

    private @Nullable Link linkOf(String item, String channel) {
        for (Link link : wiring.linksOfChannel(channel)) {
            if (link.item().equals(item)) {
                return link;
            }
        }
        return null;
    }

    private @Nullable Origin originOfEvent(Link entry) {
        Expectations waiting = handedOver.get(entry);
        Origin origin = waiting == null ? null : waiting.take(Value.Word.NULL, clock.getAsLong());
        return origin == null ? latestOrigins.get(entry.channel()) : origin;
    }

    /** @param state null for a Group's, which is only calculated later */
    private void expectFollowing(String item, @Nullable Value state, Origin origin, int depth) {
        for (Link link : wiring.linksOfItem(item)) {
            if (link.profile() == Profile.FOLLOW && (state == null || !state.isVoid())) {
                expectReturn(link, state, origin, state == null ? DOUBTFUL : Expectations.PATIENCE);
            }
        }
        if (depth < MAX_GROUP_DEPTH) {
            wiring.calculatedGroupsOf(item).forEach(group -> expectFollowing(group, null, origin, depth + 1));
        }
    }

    private void expectReturn(Link link, @Nullable Value value, Origin origin, Duration patience) {
        Returns returns = returning.get(link.channel());
        if (returns != null) {
            returns.expected.add(value, origin, clock.getAsLong(), patience);
        }
    }

    private <K> void expect(Map<K, Expectations> table, K key, @Nullable Value value, Origin origin) {
        Objects.requireNonNull(table.computeIfAbsent(key, unused -> new Expectations()))
                .add(value, origin, clock.getAsLong(), Expectations.PATIENCE);
    }

    /** Whether a state of this Item, or of one that its commands reach, can come back through a follow link. */
    private boolean isFollowed(String item) {
        AtomicBoolean followed = new AtomicBoolean();
        forEachMember(item, 0, member -> followed.compareAndSet(false, hasFollower(member, 0)));
        return followed.get();
    }

    private boolean hasFollower(String item, int depth) {
        return wiring.linksOfItem(item).stream().anyMatch(link -> link.profile() == Profile.FOLLOW)
                || depth < MAX_GROUP_DEPTH
                        && wiring.calculatedGroupsOf(item).stream().anyMatch(group -> hasFollower(group, depth + 1));
    }

    /** Visits the Item and its members once for each way by which a command reaches them. */
    private void forEachMember(String item, int depth, Consumer<String> action) {
        action.accept(item);
        if (depth < MAX_GROUP_DEPTH) {
            wiring.membersOf(item).forEach(member -> forEachMember(member, depth + 1, action));
        }
    }
}

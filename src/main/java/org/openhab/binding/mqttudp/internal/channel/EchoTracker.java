/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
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

    private static final int MAX_GROUP_DEPTH = 16;

    private final Wiring wiring;
    private final LongSupplier clock;
    /** Commands that will reach a channel, by its id. Only running channels are here. */
    private final Map<String, Expectations> returning = new HashMap<>();
    /** Values handed over whose events have not passed yet, by link. */
    private final Map<Link, Expectations> handedOver = new HashMap<>();
    /** Commands that autoupdate may turn into states, by Item. */
    private final Map<String, Expectations> commanded = new HashMap<>();

    private final Map<String, Origin> latestOrigins = new HashMap<>();
    /** The Items whose first state has been seen, with their incarnation. */
    private final Map<String, Integer> settled = new HashMap<>();

    /** @param items all Items, so that the states they have now are not taken for restores */
    public EchoTracker(Wiring wiring, LongSupplier clock, Collection<String> items) {
        this.wiring = wiring;
        this.clock = clock;
        items.forEach(this::noteRestore);
    }

    synchronized void add(String channel) {
        returning.put(channel, new Expectations());
    }

    synchronized void remove(String channel) {
        returning.remove(channel);
        latestOrigins.remove(channel);
        wiring.linksOfChannel(channel).forEach(handedOver::remove);
    }

    /** Call it just before a state or a command goes to openHAB. */
    synchronized void handingOver(String channel, Value value, Origin origin, boolean asCommand) {
        latestOrigins.put(channel, origin);
        for (Link link : wiring.linksOfChannel(channel)) {
            boolean unchanged = link.profile() == Profile.DEFAULT || link.profile() == Profile.FOLLOW;
            if (unchanged && (asCommand || link.profile() == Profile.DEFAULT) && isFollowed(link.item())) {
                expect(handedOver, link, null, origin);
            }
            if (asCommand && link.profile() != Profile.INBOUND) {
                // The event itself would be too late: openHAB starts on it before we see it.
                forEachMember(link.item(), 0, item -> expectCommand(item, link, value, origin, unchanged));
            }
        }
    }

    /** Call it just before a trigger goes to openHAB, where a profile may make a state or a command of it. */
    synchronized void triggering(String channel, Origin origin) {
        latestOrigins.put(channel, origin);
    }

    private void expectCommand(String item, Link entry, Value value, Origin origin, boolean unchanged) {
        for (Link exit : wiring.linksOfItem(item)) {
            boolean skipped = exit.equals(entry) && !wiring.returnsCommandsToTheirChannel();
            if (!skipped && (exit.profile() == Profile.DEFAULT || exit.profile() == Profile.OTHER)) {
                expectReturn(
                        exit,
                        value,
                        origin,
                        unchanged && exit.profile() == Profile.DEFAULT ? Expectations.PATIENCE : DOUBTFUL);
            }
        }
    }

    /** An Item got a command from one of our channels. */
    public synchronized void itemCommanded(String item, Value command, String channel) {
        Origin origin = originOfEvent(item, channel);
        if (origin != null && !command.isStep()) {
            forEachMember(item, 0, member -> {
                if (isFollowed(member)) {
                    expect(commanded, member, command, origin);
                }
            });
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
        Origin origin = channel == null ? null : originOfEvent(item, channel);
        Expectations commands = commanded.get(item);
        if (byAutoupdate && commands != null) {
            origin = commands.take(state, clock.getAsLong());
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
            Expectations expectations = returning.get(link.channel());
            if (link.profile() == Profile.FOLLOW && expectations != null) {
                expectations.take(Value.Word.UNDEF, clock.getAsLong());
            }
        }
    }

    /** Where a command that has just reached the channel came from; null if it is somebody's own. */
    synchronized @Nullable Origin originOf(String channel, Value command) {
        for (Link link : wiring.linksOfChannel(channel)) {
            if (link.profile() == Profile.FOLLOW) {
                forEachMember(link.item(), 0, this::noteRestore); // Its event may reach us later than this.
            }
        }
        Expectations expectations = returning.get(channel);
        return expectations == null ? null : expectations.take(command, clock.getAsLong());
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

    private @Nullable Origin originOfEvent(String item, String channel) {
        for (Link link : wiring.linksOfChannel(channel)) {
            if (link.item().equals(item)) {
                Expectations waiting = handedOver.get(link);
                Origin origin = waiting == null ? null : waiting.take(Value.Word.NULL, clock.getAsLong());
                return origin == null ? latestOrigins.get(channel) : origin;
            }
        }
        return null; // A Group's member, which was taken care of with the Group.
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
        Expectations expectations = returning.get(link.channel());
        if (expectations != null) {
            expectations.add(value, origin, clock.getAsLong(), patience);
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

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.Topics;

/**
 * Decides which channels a Thing gets for the topics heard under its filters. A channel's type follows the payloads
 * only until the user links or edits it. Its state is guarded by the bus lock.
 */
@NonNullByDefault
public final class AutoChannels implements Subscriber {
    static final int MAX_CHANNELS = 500;

    /** Leaves room to remember the channels that the user deleted. */
    private static final int MAX_TOPICS = 4 * MAX_CHANNELS;
    /** Each one rewrites the Thing, so a sensor that is unsure of itself must not go on for ever. */
    private static final int MAX_RETYPES = 4;
    /** Stored for a channel whose topic has had no value yet. */
    private static final String UNTYPED = "";

    /** The Thing as it is now. It is asked without the bus lock. */
    public interface Thing {
        boolean hasChannel(String id);

        boolean hasChannelFor(String topic);

        /** Whether it has this channel just as it was made. */
        boolean hasUnedited(InferredChannel channel);

        boolean isLinked(String id);

        /** Whether it was given inferred channels and kept them, so that a missing one was deleted by the user. */
        boolean keptInferredChannels();
    }

    private static final class Track {
        final List<byte[]> samples = new ArrayList<>(1);
        /** The channel that was made for it, as it is stored; null if none was. */
        @Nullable
        String made;

        boolean deleted;
        int retypes;
    }

    private final Bus bus;
    private final String name;
    private final AutoFilter filter;
    private final Runnable onNews;
    private final Map<String, Track> tracks = new TreeMap<>();
    private final Set<String> news = new TreeSet<>();
    private final List<Registration> subscriptions = new ArrayList<>();
    private int deleted;

    /**
     * @param name what a warning calls the Thing
     * @param onNews runs under the bus lock when {@link #changes} is worth calling
     */
    public AutoChannels(Bus bus, String name, AutoFilter filter, Runnable onNews) {
        this.bus = bus;
        this.name = name;
        this.filter = filter;
        this.onNews = onNews;
    }

    /** @param memory what {@link #memory()} gave before the restart */
    public void start(Map<String, String> memory, TopicSurvey survey) {
        if (filter.filters().isEmpty()) {
            return;
        }
        synchronized (bus) {
            memory.forEach((topic, made) -> {
                if (filter.matches(topic)) {
                    Track track = new Track();
                    track.made = made;
                    tracks.put(topic, track);
                }
            });
            filter.texts().stream().filter(text -> !Topics.hasWildcard(text)).forEach(this::track);
            for (Sighting sighting : survey.list()) {
                Track track = filter.matches(sighting) ? track(sighting.topic()) : null;
                if (track != null) {
                    track.samples.addAll(sighting.payloads());
                }
            }
            filter.filters().forEach(each -> subscriptions.add(bus.subscribe(each, this)));
        }
    }

    public void stop() {
        subscriptions.forEach(Registration::close);
    }

    /** The channel acknowledges, once there is one. */
    @Override
    public boolean acknowledges(String topic) {
        return false;
    }

    @Override
    public void accept(Message message) {
        InetSocketAddress sender = message.sender();
        Track track = tracks.get(message.topic());
        if (track == null
                && message.kind() != Message.Kind.OWN
                && (filter.address().isEmpty()
                        || sender != null
                                && filter.address().equals(sender.getAddress().getHostAddress()))) {
            track = track(message.topic());
        }
        if (track != null
                && Sighting.addSample(track.samples, message.payload())
                && !track.deleted
                && news.add(message.topic())
                && news.size() == 1) {
            onNews.run();
        }
    }

    private @Nullable Track track(String topic) {
        Track track = tracks.get(topic);
        if (track != null) {
            return track;
        }
        if (!Sighting.isConfigurable(topic)) {
            warn(
                    DropReason.UNREADABLE,
                    topic,
                    "no parameter can hold it, as it is too long, has a space at either end, or holds ${. Rename it");
        } else if (tracks.size() - deleted >= MAX_CHANNELS || tracks.size() >= MAX_TOPICS) {
            warn(
                    DropReason.OVERLOAD,
                    topic,
                    "it has " + MAX_CHANNELS + " already. Divide autoChannels among several Things");
        } else {
            track = new Track();
            tracks.put(topic, track);
        }
        return track;
    }

    private void warn(DropReason reason, String topic, String cause) {
        bus.ledger()
                .drop(
                        reason,
                        name + cause,
                        () -> name + " makes no channel for " + Printable.quote(topic) + ": " + cause);
    }

    /**
     * The channels to add, or to put in place of those with their ids. Only one thread at a time may call it.
     *
     * @param thingChanged whether to look at every topic, and not only at those with news
     */
    public List<InferredChannel> changes(Thing thing, boolean thingChanged) {
        Map<String, Track> due = new TreeMap<>();
        Map<String, List<byte[]>> samples = new HashMap<>();
        synchronized (bus) {
            tracks.forEach((topic, track) -> {
                if (thingChanged || news.contains(topic)) {
                    due.put(topic, track);
                    samples.put(topic, List.copyOf(track.samples));
                }
            });
            news.clear();
        }
        List<InferredChannel> changes = new ArrayList<>();
        due.forEach((topic, track) -> {
            List<byte[]> values = samples.getOrDefault(topic, List.of()).stream()
                    .filter(payload -> !Inference.isBlank(payload))
                    .toList();
            String next = decide(topic, track, values, thing);
            if (next != null) {
                track.made = next;
                changes.add(channel(topic, next));
            }
        });
        return changes;
    }

    /** The channel to give the Thing, as it is stored, or null to leave things as they are. */
    private @Nullable String decide(String topic, Track track, List<byte[]> values, Thing thing) {
        String id = Names.id(topic);
        String made = track.made;
        boolean exists = thing.hasChannel(id);
        setDeleted(track, made != null && !exists && thing.keptInferredChannels());
        if (track.deleted || !exists && thing.hasChannelFor(topic)) {
            return null;
        }
        if (made == null) {
            // A link from a file waits for a type that only a value can tell.
            return exists || values.isEmpty() && thing.isLinked(id)
                    ? null
                    : values.isEmpty() ? UNTYPED : Inference.of(values).stored();
        }
        if (!exists) {
            return made;
        }
        if (values.isEmpty()
                || track.retypes == MAX_RETYPES
                || thing.isLinked(id)
                || !thing.hasUnedited(channel(topic, made))) {
            return null;
        }
        Inference current = Inference.ofStored(made);
        boolean outgrown = UNTYPED.equals(made)
                || !current.readsAll(values)
                || current.equals(Inference.TEXT) && values.size() == Sighting.MAX_PAYLOADS;
        String next = outgrown ? Inference.of(values).stored() : made;
        if (next.equals(made)) {
            return null;
        }
        track.retypes++;
        return next;
    }

    private void setDeleted(Track track, boolean isDeleted) {
        if (track.deleted != isDeleted) {
            synchronized (bus) {
                track.deleted = isDeleted;
                deleted += isDeleted ? 1 : -1;
            }
        }
    }

    private InferredChannel channel(String topic, String stored) {
        return new InferredChannel(topic, TopicGroup.channelLabel(topic, filter.texts()), Inference.ofStored(stored));
    }

    /** The type of each channel made so far, by topic. */
    public Map<String, String> memory() {
        Map<String, String> memory = new HashMap<>();
        synchronized (bus) {
            tracks.forEach((topic, track) -> {
                String made = track.made;
                if (made != null) {
                    memory.put(topic, made);
                }
            });
        }
        return memory;
    }

    /** Gives a new channel the value that it has missed, with no newer one coming in between. */
    public void withLatest(String topic, Consumer<byte[]> action) {
        synchronized (bus) {
            Track track = tracks.get(topic);
            if (track != null && !track.samples.isEmpty()) {
                byte[] latest = track.samples.get(track.samples.size() - 1);
                if (latest.length < Sighting.MAX_PAYLOAD_BYTES) {
                    action.accept(latest);
                }
            }
        }
    }
}

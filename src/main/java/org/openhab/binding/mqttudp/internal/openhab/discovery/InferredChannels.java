/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab.discovery;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.BusChannel;
import org.openhab.binding.mqttudp.internal.node.AutoChannels;
import org.openhab.binding.mqttudp.internal.node.AutoFilter;
import org.openhab.binding.mqttudp.internal.node.Coverage;
import org.openhab.binding.mqttudp.internal.node.InferredChannel;
import org.openhab.binding.mqttudp.internal.node.TopicSurvey;
import org.openhab.binding.mqttudp.internal.openhab.BusHandler;
import org.openhab.binding.mqttudp.internal.openhab.MqttUdpBindingConstants;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingUID;
import org.openhab.core.thing.binding.builder.ChannelBuilder;
import org.openhab.core.thing.binding.builder.ThingBuilder;
import org.openhab.core.thing.type.ChannelTypeUID;

/** One Thing's {@code autoChannels}, as openHAB's channels, stored across restarts. Use it under its handler's monitor. */
@NonNullByDefault
public final class InferredChannels {
    private final ThingUID uid;
    private final TopicSurvey survey;
    private final InferenceStore store;
    private final AutoChannels auto;
    private List<InferredChannel> added = List.of();

    /** @param onNews runs under the bus lock when {@link #update} is worth calling */
    public InferredChannels(
            ThingUID uid, BusHandler bridge, Parameters parameters, InferenceStore store, Runnable onNews)
            throws SettingException {
        this.uid = uid;
        this.store = store;
        survey = bridge.overheard().topics();
        auto = new AutoChannels(bridge.environment().bus, uid.getAsString(), AutoFilter.of(parameters), onNews);
    }

    static Coverage coverageOf(List<Channel> channels) {
        Coverage coverage = new Coverage();
        channels.forEach(channel ->
                coverage.addChannel(new Parameters(channel.getConfiguration().getProperties())));
        return coverage;
    }

    public void start(Thing thing) {
        Map<String, String> stored = store.load(thing);
        auto.start(stored, survey);
        if (!stored.equals(auto.memory())) {
            store.save(uid, auto.memory());
        }
    }

    public void stop() {
        auto.stop();
    }

    /**
     * @param thingChanged false where only new payloads are to be looked at
     * @return the Thing with its new channels, or null if it gets none
     */
    public @Nullable Thing update(
            Thing thing, Supplier<ThingBuilder> edit, boolean thingChanged, Predicate<String> isLinked) {
        added = auto.changes(new View(thing, isLinked), thingChanged);
        if (added.isEmpty()) {
            return null;
        }
        Map<ChannelUID, Channel> channels = new LinkedHashMap<>();
        Stream.concat(thing.getChannels().stream(), added.stream().map(this::build))
                .forEach(channel -> channels.put(channel.getUID(), channel));
        Map<String, String> properties = new HashMap<>(thing.getProperties());
        Map<String, String> types = auto.memory();
        store.save(uid, types);
        properties.put(InferenceStore.COUNT_PROPERTY, String.valueOf(types.size()));
        return edit.get()
                .withChannels(List.copyOf(channels.values()))
                .withProperties(properties)
                .build();
    }

    /** Gives each channel of the last update the value that it was inferred from. */
    public void seed(Function<ChannelUID, @Nullable BusChannel> running) {
        for (InferredChannel inferred : added) {
            BusChannel channel = running.apply(new ChannelUID(uid, inferred.id()));
            if (channel != null) {
                auto.withLatest(inferred.topic(), payload -> channel.seed(inferred.topic(), payload));
            }
        }
        added = List.of();
    }

    private Channel build(InferredChannel inferred) {
        return ChannelBuilder.create(
                        new ChannelUID(uid, inferred.id()), inferred.inference().itemType())
                .withType(new ChannelTypeUID(
                        MqttUdpBindingConstants.BINDING_ID,
                        inferred.inference().type().id()))
                .withLabel(inferred.label())
                .withConfiguration(new Configuration(inferred.configuration()))
                .build();
    }

    private final class View implements AutoChannels.Thing {
        private final Thing thing;
        private final Predicate<String> isLinked;
        private @Nullable Coverage coverage;

        View(Thing thing, Predicate<String> isLinked) {
            this.thing = thing;
            this.isLinked = isLinked;
        }

        @Override
        public boolean hasChannel(String id) {
            return thing.getChannel(id) != null;
        }

        @Override
        public boolean hasChannelFor(String topic) {
            Coverage known = coverage;
            if (known == null) {
                known = coverageOf(thing.getChannels());
                coverage = known;
            }
            return known.hasChannelFor(topic);
        }

        @Override
        public boolean hasUnedited(InferredChannel inferred) {
            Channel present = thing.getChannel(inferred.id());
            return present != null && editable(present).equals(editable(build(inferred)));
        }

        private static List<@Nullable Object> editable(Channel channel) {
            return Arrays.asList(
                    channel.getChannelTypeUID(),
                    channel.getLabel(),
                    Objects.toString(channel.getDescription(), ""),
                    channel.getConfiguration().getProperties());
        }

        @Override
        public boolean isLinked(String id) {
            return isLinked.test(id);
        }

        @Override
        public boolean keptInferredChannels() {
            return InferenceStore.keptChannels(thing);
        }
    }
}

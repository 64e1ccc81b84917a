/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.BusChannel;
import org.openhab.binding.mqttudp.internal.channel.ChannelEnvironment;
import org.openhab.binding.mqttudp.internal.channel.ChannelHost;
import org.openhab.binding.mqttudp.internal.channel.ChannelSettings;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;
import org.openhab.binding.mqttudp.internal.channel.Value;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.binding.ThingHandler;
import org.openhab.core.thing.binding.ThingHandlerCallback;
import org.openhab.core.thing.binding.builder.ChannelBuilder;
import org.openhab.core.thing.type.ChannelTypeUID;
import org.openhab.core.types.Command;
import org.openhab.core.types.State;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running channels of one Thing. A wrong one is named and left out. Use it under its handler's monitor. */
@NonNullByDefault
final class ChannelSet {
    private static final int MAX_NAMED_FAULTS = 10;

    /** What decides how a channel behaves. */
    private record Definition(@Nullable ChannelType type, Map<String, Object> parameters) {
        /** Kept for as long as the channel runs, so in the most compact kind of map. */
        static Definition of(Channel channel) {
            Map<String, Object> parameters =
                    new HashMap<>(channel.getConfiguration().getProperties());
            parameters.values().removeIf(Objects::isNull);
            return new Definition(typeOf(channel), Map.copyOf(parameters));
        }
    }

    private record Entry(Definition definition, @Nullable BusChannel channel, String unit, List<String> faults) {}

    private final Logger logger = LoggerFactory.getLogger(ChannelSet.class);
    private final ChannelEnvironment environment;
    private final ThingHandler handler;
    private final Supplier<@Nullable ThingHandlerCallback> callback;
    private final Runnable onSignOfLife;
    private Map<ChannelUID, Entry> entries = new LinkedHashMap<>();

    ChannelSet(
            ChannelEnvironment environment,
            ThingHandler handler,
            Supplier<@Nullable ThingHandlerCallback> callback,
            Runnable onSignOfLife) {
        this.environment = environment;
        this.handler = handler;
        this.callback = callback;
        this.onSignOfLife = onSignOfLife;
    }

    /** Null for a channel that maps to no topic. A file may give just an Item type, as in {@code Switch : light}. */
    static @Nullable ChannelType typeOf(Channel channel) {
        ChannelTypeUID type = channel.getChannelTypeUID();
        String itemType = Objects.requireNonNullElse(channel.getAcceptedItemType(), "trigger")
                .split(":")[0];
        return ChannelType.of(type == null ? itemType.toLowerCase(Locale.ROOT) : type.getId());
    }

    static List<String> unknown(Parameters parameters) {
        return List.copyOf(parameters.unread()).stream()
                .filter(name -> !parameters.lines(name).isEmpty())
                .map(name -> "unknown parameter " + Printable.quote(name))
                .toList();
    }

    /** Starts the new and the changed channels, and stops those that are gone. */
    void follow(List<Channel> channels) {
        Map<ChannelUID, Entry> before = entries;
        entries = new LinkedHashMap<>();
        for (Channel channel : channels) {
            Definition definition = Definition.of(channel);
            Entry entry = before.remove(channel.getUID());
            if (entry == null || !entry.definition().equals(definition)) {
                stop(entry);
                entry = start(channel.getUID(), definition);
                entry.faults()
                        .forEach(fault ->
                                logger.warn("{}: {}", handler.getThing().getUID(), fault));
            }
            entries.put(channel.getUID(), entry);
        }
        before.values().forEach(ChannelSet::stop);
    }

    void stop() {
        follow(List.of());
    }

    @Nullable
    BusChannel get(ChannelUID uid) {
        Entry entry = entries.get(uid);
        return entry == null ? null : entry.channel();
    }

    void requestStates() {
        for (Entry entry : entries.values()) {
            BusChannel channel = entry.channel();
            if (channel != null) {
                channel.requestState();
            }
        }
    }

    List<String> faults() {
        return entries.values().stream()
                .flatMap(entry -> entry.faults().stream())
                .limit(MAX_NAMED_FAULTS)
                .toList();
    }

    /** openHAB strips the unit from commands to a channel that does not declare its dimension. */
    Channel withDimension(Channel channel) {
        Entry entry = entries.get(channel.getUID());
        String dimension = entry == null ? null : UnitSymbols.dimensionOf(entry.unit());
        String itemType = "Number:" + dimension;
        return dimension == null || itemType.equals(channel.getAcceptedItemType())
                ? channel
                : ChannelBuilder.create(channel).withAcceptedItemType(itemType).build();
    }

    private Entry start(ChannelUID uid, Definition definition) {
        String prefix = "Channel " + uid.getId() + ": ";
        ChannelType type = definition.type();
        try {
            if (type == null) {
                throw new SettingException("its type is unknown");
            }
            Parameters parameters = new Parameters(definition.parameters());
            ChannelSettings settings = new ChannelSettings(type, parameters, environment.conversions);
            BusChannel channel = new BusChannel(uid.getAsString(), settings, environment, new Host(uid), onSignOfLife);
            channel.start();
            channel.requestState();
            List<String> faults =
                    unknown(parameters).stream().map(prefix::concat).toList();
            return new Entry(definition, channel, settings.limits().unit(), faults);
        } catch (SettingException e) {
            return new Entry(definition, null, "", List.of(prefix + e.getMessage()));
        }
    }

    private static void stop(@Nullable Entry entry) {
        BusChannel channel = entry == null ? null : entry.channel();
        if (channel != null) {
            channel.stop();
        }
    }

    /** Goes to the callback itself: the handler's methods would make the whole bus wait for one Thing's monitor. */
    private final class Host implements ChannelHost {
        private final ChannelUID uid;

        Host(ChannelUID uid) {
            this.uid = uid;
        }

        @Override
        public void updateState(Value state) {
            call(openHab -> openHab.stateUpdated(uid, (State) Values.toType(state)));
        }

        @Override
        public void postCommand(Value command) {
            call(openHab -> openHab.postCommand(uid, (Command) Values.toType(command)));
        }

        @Override
        public void trigger(String event) {
            call(openHab -> openHab.channelTriggered(handler.getThing(), uid, event));
        }

        private void call(Consumer<ThingHandlerCallback> action) {
            ThingHandlerCallback openHab = callback.get();
            if (openHab != null) {
                action.accept(openHab);
            }
        }
    }
}

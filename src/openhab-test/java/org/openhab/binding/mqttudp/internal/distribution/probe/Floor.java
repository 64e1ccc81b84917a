/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.probe;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

import org.openhab.core.config.core.Configuration;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.thing.ThingUID;
import org.openhab.core.thing.binding.BaseBridgeHandler;
import org.openhab.core.thing.binding.BaseThingHandler;
import org.openhab.core.thing.binding.ThingHandler;
import org.openhab.core.thing.binding.ThingHandlerFactory;
import org.openhab.core.thing.binding.ThingTypeProvider;
import org.openhab.core.thing.type.ThingType;
import org.openhab.core.thing.type.ThingTypeBuilder;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;
import org.openhab.core.types.State;

/** A binding that does nothing, and so shows what openHAB's core costs by itself. */
final class Floor implements ThingHandlerFactory, ThingTypeProvider {
    static final String BINDING = "floor";

    private static final List<ThingType> TYPES = List.of(
            ThingTypeBuilder.instance(BINDING, "bus", "Bus").buildBridge(),
            ThingTypeBuilder.instance(BINDING, "topic", "Topic").build());

    static final class Handler extends BaseThingHandler {
        volatile Consumer<Command> onCommand = command -> {};

        Handler(Thing thing) {
            super(thing);
        }

        @Override
        public void initialize() {
            updateStatus(ThingStatus.ONLINE);
        }

        @Override
        public void handleCommand(ChannelUID channel, Command command) {
            if (command != RefreshType.REFRESH) {
                onCommand.accept(command);
            }
        }

        void update(ChannelUID channel, State state) {
            updateState(channel, state);
        }
    }

    @Override
    public boolean supportsThingType(ThingTypeUID type) {
        return BINDING.equals(type.getBindingId());
    }

    @Override
    public ThingHandler registerHandler(Thing thing) {
        if (!(thing instanceof Bridge bridge)) {
            return new Handler(thing);
        }
        return new BaseBridgeHandler(bridge) {
            @Override
            public void initialize() {
                updateStatus(ThingStatus.ONLINE);
            }

            @Override
            public void handleCommand(ChannelUID channel, Command command) {}
        };
    }

    @Override
    public void unregisterHandler(Thing thing) {}

    @Override
    public Thing createThing(ThingTypeUID type, Configuration configuration, ThingUID uid, ThingUID bridge) {
        return null;
    }

    @Override
    public void removeThing(ThingUID uid) {}

    @Override
    public Collection<ThingType> getThingTypes(Locale locale) {
        return TYPES;
    }

    @Override
    public ThingType getThingType(ThingTypeUID uid, Locale locale) {
        return TYPES.stream()
                .filter(type -> type.getUID().equals(uid))
                .findFirst()
                .orElse(null);
    }
}

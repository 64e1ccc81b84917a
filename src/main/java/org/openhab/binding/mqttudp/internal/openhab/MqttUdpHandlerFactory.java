/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import static org.openhab.binding.mqttudp.internal.openhab.MqttUdpBindingConstants.*;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.channel.Conversions;
import org.openhab.binding.mqttudp.internal.openhab.discovery.InferenceStore;
import org.openhab.binding.mqttudp.internal.openhab.discovery.NodeHandler;
import org.openhab.binding.mqttudp.internal.openhab.gateway.GatewayHandler;
import org.openhab.core.net.NetworkAddressService;
import org.openhab.core.storage.StorageService;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.ManagedThingProvider;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.thing.binding.BaseThingHandlerFactory;
import org.openhab.core.thing.binding.ThingHandler;
import org.openhab.core.thing.binding.ThingHandlerFactory;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Creates the handlers. */
@Component(configurationPid = "binding.mqttudp", service = ThingHandlerFactory.class)
@NonNullByDefault
public class MqttUdpHandlerFactory extends BaseThingHandlerFactory {
    private final Map<ThingTypeUID, Function<Thing, ThingHandler>> handlers = new HashMap<>();

    @Activate
    public MqttUdpHandlerFactory(
            @Reference NetworkAddressService network,
            @Reference Conversions conversions,
            @Reference StorageService storage,
            @Reference ManagedThingProvider managedThings,
            @Reference ItemEvents events) {
        handlers.put(THING_TYPE_BUS, thing -> new BusHandler((Bridge) thing, network, conversions, events.echoes()));
        InferenceStore inferredTypes = new InferenceStore(storage, managedThings);
        handlers.put(THING_TYPE_TOPIC, thing -> new TopicHandler(thing, inferredTypes));
        handlers.put(NodeHandler.THING_TYPE, NodeHandler::new);
        handlers.put(GatewayHandler.THING_TYPE, GatewayHandler::new);
    }

    @Override
    public boolean supportsThingType(ThingTypeUID thingTypeUID) {
        return handlers.containsKey(thingTypeUID);
    }

    @Override
    protected @Nullable ThingHandler createHandler(Thing thing) {
        Function<Thing, ThingHandler> constructor = handlers.get(thing.getThingTypeUID());
        return constructor == null ? null : constructor.apply(thing);
    }
}

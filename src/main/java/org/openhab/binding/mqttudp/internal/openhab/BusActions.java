/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.core.automation.annotation.ActionInput;
import org.openhab.core.automation.annotation.ActionOutput;
import org.openhab.core.automation.annotation.RuleAction;
import org.openhab.core.thing.binding.ThingActions;
import org.openhab.core.thing.binding.ThingActionsScope;
import org.openhab.core.thing.binding.ThingHandler;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bridge's rule actions. Each returns whether the bus took the packet; the log says why if not. */
@Component(scope = ServiceScope.PROTOTYPE, service = BusActions.class)
@ThingActionsScope(name = MqttUdpBindingConstants.BINDING_ID)
@NonNullByDefault
public class BusActions implements ThingActions {
    private static final String BOOLEAN = "java.lang.Boolean";

    private final Logger logger = LoggerFactory.getLogger(BusActions.class);
    private volatile @Nullable BusHandler handler;

    @FunctionalInterface
    private interface Sending {
        void on(Bus bus) throws RefusedException;
    }

    @Override
    public void setThingHandler(ThingHandler thingHandler) {
        handler = (BusHandler) thingHandler;
    }

    @Override
    public @Nullable ThingHandler getThingHandler() {
        return handler;
    }

    @RuleAction(label = "@text/action.publish.label", description = "@text/action.publish.description")
    @ActionOutput(type = BOOLEAN, label = "@text/action.sent.label")
    public boolean publish(
            @ActionInput(name = "topic", label = "@text/action.topic.label", required = true) @Nullable String topic,
            @ActionInput(name = "value", label = "@text/action.value.label") @Nullable String value) {
        return send(bus -> bus.publish(Publication.of(orEmpty(topic).strip(), orEmpty(value))));
    }

    @RuleAction(label = "@text/action.request.label", description = "@text/action.request.description")
    @ActionOutput(type = BOOLEAN, label = "@text/action.sent.label")
    public boolean request(
            @ActionInput(
                            name = "topic",
                            label = "@text/action.topic.label",
                            description = "@text/action.filter.description",
                            required = true)
                    @Nullable
                    String topic) {
        String filter = orEmpty(topic).strip();
        String fault = TopicFilter.fault(filter);
        if (fault != null) {
            logger.warn("Did not request {}: {}", Printable.quote(filter), fault);
            return false;
        }
        return send(bus -> bus.request(new TopicFilter(filter)));
    }

    @RuleAction(label = "@text/action.ping.label", description = "@text/action.ping.description")
    @ActionOutput(type = BOOLEAN, label = "@text/action.sent.label")
    public boolean ping() {
        return send(Bus::ping);
    }

    public static boolean publish(ThingActions actions, @Nullable String topic, @Nullable String value) {
        return ((BusActions) actions).publish(topic, value);
    }

    public static boolean request(ThingActions actions, @Nullable String topic) {
        return ((BusActions) actions).request(topic);
    }

    public static boolean ping(ThingActions actions) {
        return ((BusActions) actions).ping();
    }

    private boolean send(Sending sending) {
        try {
            sending.on(Objects.requireNonNull(handler).environment().bus);
            return true;
        } catch (RefusedException alreadyReported) {
            return false;
        }
    }

    private static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }
}

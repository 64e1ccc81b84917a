/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.Objects;
import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.channel.EchoTracker;
import org.openhab.core.OpenHAB;
import org.openhab.core.events.Event;
import org.openhab.core.events.EventFilter;
import org.openhab.core.events.EventSubscriber;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.events.GroupStateUpdatedEvent;
import org.openhab.core.items.events.ItemCommandEvent;
import org.openhab.core.items.events.ItemStateEvent;
import org.openhab.core.items.events.ItemStatePredictedEvent;
import org.openhab.core.items.events.ItemStateUpdatedEvent;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;
import org.openhab.core.types.UnDefType;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shows the {@link EchoTracker} each Item event, with its source.
 *
 * <p>It does that as an event filter. Filters run in order on the dispatching thread, so a state is seen before any
 * subscriber's reaction to it can reach a handler. Subscribers run side by side, and would lose that race.
 */
@Component(service = {ItemEvents.class, EventSubscriber.class})
@NonNullByDefault
public class ItemEvents implements EventSubscriber, EventFilter {
    private static final String OUR_CHANNEL = MqttUdpBindingConstants.BINDING_ID + ":";
    private static final String LINK_SOURCE = "org.openhab.core.thing$";
    private static final String AUTOUPDATE_SOURCE = "org.openhab.core.autoupdate";
    private static final String DELEGATION = "=>";

    private final Logger logger = LoggerFactory.getLogger(ItemEvents.class);
    private final EchoTracker echoes;

    @Activate
    public ItemEvents(@Reference ItemRegistry items, @Reference ItemChannelLinkRegistry links) {
        echoes = new EchoTracker(
                new ItemWiring(items, links, OpenHAB.getVersion()),
                System::nanoTime,
                items.stream().map(Item::getName).toList());
    }

    EchoTracker echoes() {
        return echoes;
    }

    @Override
    public Set<String> getSubscribedEventTypes() {
        return Set.of(
                ItemCommandEvent.TYPE,
                ItemStateEvent.TYPE,
                ItemStatePredictedEvent.TYPE,
                ItemStateUpdatedEvent.TYPE,
                GroupStateUpdatedEvent.TYPE);
    }

    @Override
    public EventFilter getEventFilter() {
        return this;
    }

    @Override
    public boolean apply(Event event) {
        try {
            track(event);
        } catch (RuntimeException e) {
            // Thrown from here, it would keep the event from the other subscribers.
            logger.error("Unexpected failure while following an Item event", e);
        }
        return false;
    }

    @Override
    public void receive(Event event) {
        // The filter lets nothing through.
    }

    private void track(Event event) {
        String source = Objects.requireNonNullElse(event.getSource(), "");
        String channel = channelOf(source);
        if (event instanceof ItemCommandEvent command) {
            echoes.itemCommanded(command.getItemName(), Values.of(command.getItemCommand()), channel);
        } else if (event instanceof ItemStateEvent state) {
            echoes.itemUpdating(
                    state.getItemName(),
                    Values.of(state.getItemState()),
                    channel,
                    source.startsWith(AUTOUPDATE_SOURCE));
        } else if (event instanceof ItemStatePredictedEvent prediction) {
            if (prediction.isConfirmation()) {
                echoes.autoupdateSkipped(prediction.getItemName());
            }
        } else if (event instanceof GroupStateUpdatedEvent group) {
            if (group.getItemState() instanceof UnDefType) {
                echoes.groupWithoutState(group.getItemName());
            }
        } else if (event instanceof ItemStateUpdatedEvent updated) {
            echoes.noteRestore(updated.getItemName());
        }
    }

    /** Up to 5.0 a link's source is its channel. From 5.1 it is the last of a chain, with underscores doubled. */
    static @Nullable String channelOf(String source) {
        int delegation = source.lastIndexOf(DELEGATION);
        String last = delegation < 0 ? source : source.substring(delegation + DELEGATION.length());
        String channel = last.startsWith(LINK_SOURCE)
                ? last.substring(LINK_SOURCE.length()).replace("____", "__")
                : last;
        return channel.startsWith(OUR_CHANNEL) ? channel : null;
    }
}

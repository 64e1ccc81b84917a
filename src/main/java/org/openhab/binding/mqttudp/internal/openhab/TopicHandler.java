/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.BusChannel;
import org.openhab.binding.mqttudp.internal.channel.ChannelEnvironment;
import org.openhab.binding.mqttudp.internal.channel.Liveness;
import org.openhab.binding.mqttudp.internal.openhab.discovery.InferenceStore;
import org.openhab.binding.mqttudp.internal.openhab.discovery.InferredChannels;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;

/** A Thing whose channels map to topics. */
@NonNullByDefault
public class TopicHandler extends BusChildHandler {
    /** Lets a device finish its burst, so that the Thing is saved once. */
    private static final long INFERENCE_DELAY_MILLIS = 500;

    private record Parts(Liveness liveness, ChannelSet channels, InferredChannels inferred) {}

    private final InferenceStore inferredTypes;
    private @Nullable Parts parts;

    TopicHandler(Thing thing, InferenceStore inferredTypes) {
        super(thing);
        this.inferredTypes = inferredTypes;
    }

    @Override
    protected void prepare(BusHandler bus, Parameters parameters) throws SettingException {
        ChannelEnvironment environment = bus.environment();
        Liveness liveness = new Liveness(getThing().getUID().getAsString(), parameters, environment, this::showStatus);
        InferredChannels inferred = new InferredChannels(
                getThing().getUID(),
                bus,
                parameters,
                inferredTypes,
                () -> scheduler.schedule(this::followPayloads, INFERENCE_DELAY_MILLIS, TimeUnit.MILLISECONDS));
        parts = new Parts(
                liveness, new ChannelSet(environment, this, this::getCallback, liveness::signOfLife), inferred);
    }

    @Override
    protected void start() {
        parts().liveness().start();
        parts().inferred().start(getThing());
        infer(true);
        followChannels();
    }

    @Override
    protected void busUp() {
        parts().liveness().restart();
        parts().channels().requestStates();
    }

    @Override
    protected void stop() {
        parts().inferred().stop();
        parts().channels().stop();
        parts().liveness().stop();
    }

    @Override
    protected ThingStatusInfo ownStatus() {
        return switch (parts().liveness().status()) {
            case UNKNOWN -> Statuses.waiting("@text/status.not-heard-yet");
            case ALIVE -> Statuses.ONLINE;
            case UNAVAILABLE -> Statuses.unreachable("@text/status.unavailable");
            case SILENT -> Statuses.unreachable("@text/status.silent");
        };
    }

    @Override
    protected List<String> faults() {
        return parts().channels().faults();
    }

    /** Editing one channel leaves the others running, with their values and their sensors. */
    @Override
    public synchronized void thingUpdated(Thing updated) {
        if (isRunning()
                && Objects.equals(updated.getBridgeUID(), getThing().getBridgeUID())
                && updated.getConfiguration().equals(getConfig())) {
            thing = updated;
            infer(true);
            followChannels();
            showStatus();
        } else {
            super.thingUpdated(updated);
        }
    }

    @Override
    public void handleCommand(ChannelUID channelUID, Command command) {
        BusChannel channel;
        synchronized (this) {
            channel = isRunning() ? parts().channels().get(channelUID) : null;
        }
        if (channel != null && command == RefreshType.REFRESH) {
            channel.refresh();
        } else if (channel != null) {
            channel.command(Values.of(command));
        }
    }

    @Override
    public void handleRemoval() {
        inferredTypes.forget(getThing().getUID());
        super.handleRemoval();
    }

    private synchronized void followPayloads() {
        if (isRunning() && infer(false)) {
            followChannels();
        }
    }

    private boolean infer(boolean thingChanged) {
        Thing extended = parts().inferred().update(getThing(), this::editThing, thingChanged, this::isLinked);
        if (extended != null) {
            updateThing(extended);
        }
        return extended != null;
    }

    private void followChannels() {
        ChannelSet channels = parts().channels();
        channels.follow(getThing().getChannels());
        parts().inferred().seed(channels::get);
        List<Channel> typed =
                getThing().getChannels().stream().map(channels::withDimension).toList();
        if (!typed.equals(getThing().getChannels())) {
            updateThing(editThing().withChannels(typed).build());
        }
    }

    private Parts parts() {
        return Objects.requireNonNull(parts);
    }
}

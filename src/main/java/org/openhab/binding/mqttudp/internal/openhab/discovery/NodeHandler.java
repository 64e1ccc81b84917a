/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab.discovery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Ledger;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.TokenBucket;
import org.openhab.binding.mqttudp.internal.channel.ChannelEnvironment;
import org.openhab.binding.mqttudp.internal.channel.UpdateGate;
import org.openhab.binding.mqttudp.internal.node.Names;
import org.openhab.binding.mqttudp.internal.node.Node;
import org.openhab.binding.mqttudp.internal.node.NodeSelector;
import org.openhab.binding.mqttudp.internal.node.Offer;
import org.openhab.binding.mqttudp.internal.node.RemoteNode;
import org.openhab.binding.mqttudp.internal.node.WriteResult;
import org.openhab.binding.mqttudp.internal.openhab.BusChildHandler;
import org.openhab.binding.mqttudp.internal.openhab.BusHandler;
import org.openhab.binding.mqttudp.internal.openhab.MqttUdpBindingConstants;
import org.openhab.binding.mqttudp.internal.openhab.Statuses;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.core.library.types.StringType;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.thing.binding.builder.ChannelBuilder;
import org.openhab.core.thing.type.ChannelTypeUID;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A configurable node: its {@code info} items are properties, and the others are channels. */
@NonNullByDefault
public class NodeHandler extends BusChildHandler {
    public static final ThingTypeUID THING_TYPE = new ThingTypeUID(MqttUdpBindingConstants.BINDING_ID, Offer.NODE);

    private static final ChannelTypeUID SETTING = new ChannelTypeUID(MqttUdpBindingConstants.BINDING_ID, "setting");

    private static final int MAX_FAULTS = 5;

    private record Parts(RemoteNode node, UpdateGate.Inlet inlet, Ledger ledger) {}

    private final Logger logger = LoggerFactory.getLogger(NodeHandler.class);
    private final Map<String, String> shown = new HashMap<>();
    private final Map<String, String> failedWrites = RecentMap.of(MAX_FAULTS);
    private final TokenBucket saves = new TokenBucket(1.0 / 60, 20, System.nanoTime());
    private boolean savePending;
    private @Nullable Parts parts;

    public NodeHandler(Thing thing) {
        super(thing);
    }

    @Override
    protected void prepare(BusHandler bridge, Parameters parameters) throws SettingException {
        ChannelEnvironment environment = bridge.environment();
        UpdateGate.Inlet inlet = environment.gate.newInlet(getThing().getUID().getAsString());
        RemoteNode node = new RemoteNode(
                environment.bus,
                NodeSelector.of(parameters),
                RemoteNode.timeout(parameters),
                () -> inlet.offerState(this::showNode));
        parts = new Parts(node, inlet, environment.bus.ledger());
    }

    @Override
    protected void start() {
        shown.clear();
        failedWrites.clear();
    }

    @Override
    protected void busUp() {
        parts().node().restart();
    }

    @Override
    protected void stop() {
        parts().node().stop();
        parts().inlet().close();
    }

    @Override
    protected ThingStatusInfo ownStatus() {
        RemoteNode.State state = parts().node().state();
        return switch (state.status()) {
            case UNKNOWN -> Statuses.waiting("@text/status.not-heard-yet");
            case ALIVE -> Statuses.ONLINE;
            case SILENT -> Statuses.unreachable("@text/status.node-silent");
            case AMBIGUOUS ->
                Statuses.misconfigured("Several nodes answer at this address: "
                        + Printable.quote(String.join(", ", state.rivals())) + ". Set software or nodeName");
        };
    }

    @Override
    protected List<String> faults() {
        return List.copyOf(failedWrites.values());
    }

    @Override
    public synchronized void handleCommand(ChannelUID channelUID, Command command) {
        if (!isRunning()) {
            return;
        }
        String id = channelUID.getId();
        Parts running = parts();
        if (command == RefreshType.REFRESH) {
            shown.remove(id);
            running.inlet().offerState(this::showNode);
            running.node().refresh();
            return;
        }
        try {
            running.node()
                    .write(running.node().itemOfChannel(id), command.toString())
                    .thenAccept(result -> running.inlet().offerEvent(() -> written(id, result)));
        } catch (RefusedException e) {
            showWrite(id, e.getMessage());
        } catch (SettingException e) {
            fail(id, "Did not write to channel " + id + ": " + e.getMessage());
        }
    }

    private synchronized void written(String id, WriteResult result) {
        if (isRunning() && result.status() == WriteResult.Status.TAKEN) {
            showWrite(id, null);
        } else if (isRunning() && result.status() != WriteResult.Status.SUPERSEDED) {
            fail(id, result.message());
        }
    }

    private void fail(String id, String cause) {
        parts().ledger().drop(DropReason.COMMAND_REFUSED);
        logger.warn("{}: {}", getThing().getUID(), cause);
        showWrite(id, cause);
    }

    /** Also shows the node's value again, in case the Item has taken the command for its state. */
    private void showWrite(String id, @Nullable String failure) {
        failedWrites.remove(id);
        if (failure != null) {
            failedWrites.put(id, failure);
            shown.remove(id);
        }
        showNode();
    }

    private synchronized void showNode() {
        if (!isRunning()) {
            return;
        }
        Node node = parts().node().state().node();
        if (node != null) {
            addChannels(node.settings().keySet());
            showProperties(node.properties());
        }
        showStatus();
        (node == null ? Map.<String, String>of() : node.settings()).forEach((item, value) -> {
            if (!value.equals(shown.put(Names.id(item), value))) {
                updateState(Names.id(item), new StringType(value));
            }
        });
    }

    /** Each change saves the Thing, and a node may report its uptime every second. */
    private void showProperties(Map<String, String> properties) {
        if (getThing().getProperties().entrySet().containsAll(properties.entrySet())) {
            return;
        }
        if (saves.tryTake(System.nanoTime())) {
            updateProperties(properties);
        } else if (!savePending) {
            savePending = true;
            scheduler.schedule(this::saveLater, saves.delay(System.nanoTime(), 0), TimeUnit.NANOSECONDS);
        }
    }

    private synchronized void saveLater() {
        savePending = false;
        showNode();
    }

    private void addChannels(Set<String> items) {
        List<Channel> channels = new ArrayList<>(getThing().getChannels());
        for (String item : items) {
            if (getThing().getChannel(Names.id(item)) == null && channels.size() < Node.MAX_ITEMS) {
                channels.add(ChannelBuilder.create(new ChannelUID(getThing().getUID(), Names.id(item)), "String")
                        .withType(SETTING)
                        .withLabel(Names.label(item))
                        .build());
            }
        }
        if (channels.size() > getThing().getChannels().size()) {
            updateThing(editThing().withChannels(channels).build());
        }
    }

    private Parts parts() {
        return Objects.requireNonNull(parts);
    }
}

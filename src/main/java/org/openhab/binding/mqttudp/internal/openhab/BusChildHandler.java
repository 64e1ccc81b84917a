/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.binding.BaseThingHandler;

/**
 * A Thing on a bus: finds its bridge, and follows the bridge's status. Its hooks run under this handler's monitor. Never
 * take that monitor with the bus lock held.
 */
@NonNullByDefault
public abstract class BusChildHandler extends BaseThingHandler {
    private @Nullable BusHandler bridge;
    private Registration bridgeWatch = Registration.NONE;
    private List<String> unknownParameters = List.of();
    private boolean running;

    protected BusChildHandler(Thing thing) {
        super(thing);
    }

    /** Reads the Thing's parameters, and starts nothing yet. */
    protected abstract void prepare(BusHandler bus, Parameters parameters) throws SettingException;

    /** Runs once the Thing has a status, before which openHAB would drop its commands. */
    protected abstract void start();

    /** Runs after {@link #start} if the bus is up, and each time that it comes up again. */
    protected abstract void busUp();

    protected abstract void stop();

    /** The status while the bus is up. */
    protected abstract ThingStatusInfo ownStatus();

    /** What the user should mend although the Thing works. */
    protected List<String> faults() {
        return List.of();
    }

    @Override
    public final synchronized void initialize() {
        BusHandler found = findBridge();
        bridge = found;
        if (found == null) {
            show(Statuses.BRIDGE_OFFLINE);
            return;
        }
        Parameters parameters = new Parameters(getConfig().getProperties());
        try {
            prepare(found, parameters);
        } catch (SettingException e) {
            show(Statuses.misconfigured(e.getMessage()));
            return;
        }
        unknownParameters = ChannelSet.unknown(parameters);
        running = true;
        bridgeWatch = found.onStatus(this::followBridge);
        if (getThing().getStatus() != ThingStatus.ONLINE) {
            show(Statuses.UNKNOWN);
        }
        start();
        followBridge();
    }

    @Override
    public final synchronized void dispose() {
        bridgeWatch.close();
        if (running) {
            running = false;
            stop();
        }
    }

    /** Under the monitor, so that a command waits for the restart instead of falling into it. */
    @Override
    public synchronized void thingUpdated(Thing updated) {
        super.thingUpdated(updated);
    }

    @Override
    public synchronized void handleConfigurationUpdate(Map<String, Object> configurationParameters) {
        super.handleConfigurationUpdate(configurationParameters);
    }

    @Override
    public final synchronized void bridgeStatusChanged(ThingStatusInfo bridgeStatusInfo) {
        if (findBridge() != bridge) {
            dispose();
            initialize();
        }
    }

    protected final synchronized boolean isRunning() {
        return running;
    }

    /** Call it whenever {@link #ownStatus} or {@link #faults} may have changed. */
    protected final synchronized void showStatus() {
        BusHandler bus = bridge;
        if (running && bus != null) {
            List<String> faults =
                    Stream.concat(unknownParameters.stream(), faults().stream()).toList();
            ThingStatus ofBridge = bus.getThing().getStatus();
            if (ofBridge == ThingStatus.ONLINE) {
                show(Statuses.withFaults(ownStatus(), faults));
            } else {
                show(ofBridge == ThingStatus.UNKNOWN ? Statuses.UNKNOWN : Statuses.BRIDGE_OFFLINE);
            }
        }
    }

    private synchronized void followBridge() {
        BusHandler bus = bridge;
        if (running && bus != null && bus.getThing().getStatus() == ThingStatus.ONLINE) {
            busUp();
        }
        showStatus();
    }

    private @Nullable BusHandler findBridge() {
        Bridge parent = getBridge();
        return parent != null && parent.getHandler() instanceof BusHandler handler ? handler : null;
    }

    private void show(ThingStatusInfo status) {
        if (!status.equals(getThing().getStatusInfo())) {
            updateStatus(status.getStatus(), status.getStatusDetail(), status.getDescription());
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab.gateway;

import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.gateway.Gateway;
import org.openhab.binding.mqttudp.internal.gateway.GatewaySettings;
import org.openhab.binding.mqttudp.internal.gateway.GatewayState;
import org.openhab.binding.mqttudp.internal.openhab.BusChildHandler;
import org.openhab.binding.mqttudp.internal.openhab.BusHandler;
import org.openhab.binding.mqttudp.internal.openhab.MqttUdpBindingConstants;
import org.openhab.binding.mqttudp.internal.openhab.Statuses;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingStatusDetail;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.ThingTypeUID;
import org.openhab.core.types.Command;

/** The Thing that joins its bridge's bus to a classic broker. */
@NonNullByDefault
public class GatewayHandler extends BusChildHandler {
    public static final ThingTypeUID THING_TYPE = new ThingTypeUID(MqttUdpBindingConstants.BINDING_ID, "gateway");

    private static final ThingStatusInfo STANDBY =
            new ThingStatusInfo(ThingStatus.ONLINE, ThingStatusDetail.NONE, "@text/status.standby");

    private @Nullable Supplier<Gateway> starter;
    private @Nullable Gateway gateway;
    private volatile @Nullable GatewayState state;

    public GatewayHandler(Thing thing) {
        super(thing);
    }

    @Override
    protected void prepare(BusHandler bus, Parameters parameters) throws SettingException {
        GatewaySettings settings = GatewaySettings.of(parameters);
        starter = () -> Gateway.start(bus.environment().bus, settings, bus.threads(), this::stateChanged);
    }

    @Override
    protected void start() {
        state = null;
    }

    /** Not before, since a gateway that cannot hear the bus would take the job from one that works. */
    @Override
    protected void busUp() {
        if (gateway == null) {
            gateway = Objects.requireNonNull(starter).get();
        }
    }

    @Override
    protected void stop() {
        Gateway running = gateway;
        gateway = null;
        if (running != null) {
            running.close();
        }
    }

    @Override
    protected ThingStatusInfo ownStatus() {
        GatewayState current = state;
        if (current instanceof GatewayState.Connected connected) {
            return connected.active() ? Statuses.ONLINE : STANDBY;
        }
        return current instanceof GatewayState.Down down
                ? Statuses.unreachable(down.cause())
                : Statuses.waiting("@text/status.connecting");
    }

    @Override
    public void handleCommand(ChannelUID channelUID, Command command) {
        // It has no channels.
    }

    /** Called under the bus lock, with which the handler's monitor must not be taken. */
    private void stateChanged(GatewayState changed) {
        state = changed;
        scheduler.execute(this::showState);
    }

    private synchronized void showState() {
        if (isRunning() && state instanceof GatewayState.Connected connected) {
            updateProperties(Map.of("lastBroker", connected.broker(), "lastProtocol", "MQTT " + connected.version()));
        }
        showStatus();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.Locale;
import java.util.Optional;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.ChannelSettings;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;
import org.openhab.binding.mqttudp.internal.channel.Conversions;
import org.openhab.binding.mqttudp.internal.channel.Limits;
import org.openhab.core.thing.Channel;
import org.openhab.core.thing.type.DynamicStateDescriptionProvider;
import org.openhab.core.types.StateDescription;
import org.openhab.core.types.StateDescriptionFragmentBuilder;
import org.openhab.core.types.StateOption;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Tells UIs what a channel takes: its range, its options, and whether it can be commanded. */
@Component(service = DynamicStateDescriptionProvider.class)
@NonNullByDefault
public class StateDescriptions implements DynamicStateDescriptionProvider {
    private final Conversions conversions;

    @Activate
    public StateDescriptions(@Reference Conversions conversions) {
        this.conversions = conversions;
    }

    @Override
    public @Nullable StateDescription getStateDescription(
            Channel channel, @Nullable StateDescription original, @Nullable Locale locale) {
        boolean ours =
                MqttUdpBindingConstants.BINDING_ID.equals(channel.getUID().getBindingId());
        ChannelType type = ours ? ChannelSet.typeOf(channel) : null;
        try {
            return type == null
                    ? null
                    : describe(
                            type,
                            new ChannelSettings(
                                    type,
                                    new Parameters(channel.getConfiguration().getProperties()),
                                    conversions));
        } catch (SettingException namedInTheThingsStatus) {
            return null;
        }
    }

    private static @Nullable StateDescription describe(ChannelType type, ChannelSettings settings) {
        Limits limits = settings.limits();
        StateDescriptionFragmentBuilder description = StateDescriptionFragmentBuilder.create()
                .withReadOnly(settings.isReadOnly())
                .withOptions(limits.options().stream()
                        .map(option -> new StateOption(option, option))
                        .toList());
        Optional.ofNullable(limits.min()).ifPresent(description::withMinimum);
        Optional.ofNullable(limits.max()).ifPresent(description::withMaximum);
        Optional.ofNullable(limits.step()).ifPresent(description::withStep);
        if (type == ChannelType.NUMBER) {
            description.withPattern("%s %unit%"); // openHAB's own would hide the decimals.
        }
        return description.build().toStateDescription();
    }
}

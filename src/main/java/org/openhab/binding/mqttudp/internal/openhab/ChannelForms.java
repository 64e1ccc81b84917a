/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;
import org.openhab.core.config.core.ConfigDescription;
import org.openhab.core.config.core.ConfigDescriptionBuilder;
import org.openhab.core.config.core.ConfigDescriptionParameter;
import org.openhab.core.config.core.ConfigDescriptionParameterGroup;
import org.openhab.core.config.core.ConfigDescriptionProvider;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Puts each channel type's form together from its own parameters and the shared ones.
 *
 * <p>openHAB asks without a locale when it validates, and would take a whole Thing down for one wrong channel, or for an
 * option in another letter case. So it gets an empty description then, and {@link ChannelSettings} does the checking.
 */
@Component(service = ConfigDescriptionProvider.class)
@NonNullByDefault
public class ChannelForms implements ConfigDescriptionProvider {
    private static final String FORM = "channel-type:" + MqttUdpBindingConstants.BINDING_ID + ":";
    private static final String PART = "channel-part:" + MqttUdpBindingConstants.BINDING_ID + ":";

    private final ConfigDescriptionProvider xml;

    /** Not the registry, which binds this provider: the circle would now and then leave it unbound. */
    @Activate
    public ChannelForms(@Reference(target = "(openhab.scope=core.xml.config)") ConfigDescriptionProvider xml) {
        this.xml = xml;
    }

    @Override
    public Collection<ConfigDescription> getConfigDescriptions(@Nullable Locale locale) {
        return Stream.of(ChannelType.values()).map(type -> form(type, locale)).toList();
    }

    @Override
    public @Nullable ConfigDescription getConfigDescription(URI uri, @Nullable Locale locale) {
        String name = uri.toString();
        ChannelType type = name.startsWith(FORM) ? ChannelType.of(name.substring(FORM.length())) : null;
        return type == null ? null : form(type, locale);
    }

    private ConfigDescription form(ChannelType type, @Nullable Locale locale) {
        List<ConfigDescriptionParameter> parameters = new ArrayList<>();
        List<ConfigDescriptionParameterGroup> groups = new ArrayList<>();
        if (locale != null) {
            for (String name : type.canSend() ? List.of("shared", type.id()) : List.of(type.id())) {
                ConfigDescription part = xml.getConfigDescription(URI.create(PART + name), locale);
                if (part != null) {
                    parameters.addAll(part.getParameters());
                    groups.addAll(part.getParameterGroups());
                }
            }
        }
        return ConfigDescriptionBuilder.create(URI.create(FORM + type.id()))
                .withParameters(parameters)
                .withParameterGroups(groups)
                .build();
    }
}

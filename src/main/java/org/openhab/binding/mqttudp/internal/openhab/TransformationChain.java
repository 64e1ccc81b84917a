/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.Conversions.Transformation;
import org.openhab.binding.mqttudp.internal.channel.ValueException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.core.thing.binding.generic.ChannelTransformation;
import org.openhab.core.transform.TransformationHelper;

/** openHAB's chain of transformations, which by itself would pass values through a malformed one. */
@NonNullByDefault
final class TransformationChain implements Transformation {
    private final ChannelTransformation chain;
    private final List<String> services;

    private TransformationChain(List<String> steps) {
        chain = new ChannelTransformation(steps);
        services = steps.stream()
                .map(step -> step.split("[\\s(:]", 2)[0].toUpperCase(Locale.ROOT))
                .toList();
    }

    static @Nullable Transformation of(Parameters parameters, String name) throws SettingException {
        List<String> steps = parameters.lines(name).stream()
                .filter(line -> !line.startsWith("#") && !line.startsWith("//"))
                .flatMap(line -> Stream.of(line.split("∩")))
                .map(String::strip)
                .filter(step -> !step.isEmpty())
                .toList();
        for (String step : steps) {
            if (!ChannelTransformation.isValidTransformation(step)) {
                throw new SettingException(
                        name + " " + Printable.quote(step) + " does not have the form TYPE(pattern)");
            }
        }
        return steps.isEmpty() ? null : new TransformationChain(steps);
    }

    @Override
    public @Nullable String apply(String text) throws ValueException {
        // Checked each time, since add-ons come and go, and openHAB would warn for every message.
        for (String service : services) {
            if (TransformationHelper.getTransformationService(service) == null) {
                throw new ValueException("needs the " + service + " transformation. Install it from the add-on store");
            }
        }
        try {
            return chain.apply(text).orElse(null);
        } catch (RuntimeException e) {
            throw new ValueException("made the transformation fail with " + Printable.quote(e.toString()));
        }
    }
}

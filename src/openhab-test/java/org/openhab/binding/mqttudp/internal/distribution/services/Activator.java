/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.services;

import java.util.Hashtable;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.openhab.core.persistence.PersistenceService;
import org.openhab.core.thing.profiles.ProfileFactory;
import org.openhab.core.transform.TransformationException;
import org.openhab.core.transform.TransformationService;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;

/** Registers small transformations, a profile and a persistence service inside openHAB. */
public final class Activator implements BundleActivator {
    @Override
    public void start(BundleContext context) {
        register(context, "JSONPATH", Activator::field);
        register(context, "REGEX", (pattern, text) -> {
            Matcher found = Pattern.compile(pattern).matcher(text);
            return found.matches() ? found.group(1) : null;
        });
        register(context, "SLOW", (millis, text) -> {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Long.parseLong(millis)));
            return text;
        });
        register(context, "WRAP", (pattern, text) -> pattern.replace("?", text));
        context.registerService(PersistenceService.class, new AlwaysOn(), null);
        context.registerService(ProfileFactory.class, new UpperCase(), null);
    }

    /** Reads {@code $.name}. Like the add-on in the fault that it stands for, it throws on an empty payload. */
    private static String field(String path, String json) throws TransformationException {
        JsonElement value = JsonParser.parseString(json).getAsJsonObject().get(path.substring("$.".length()));
        if (value == null) {
            throw new TransformationException("No " + path);
        }
        return value.getAsString();
    }

    private static void register(BundleContext context, String name, TransformationService service) {
        context.registerService(
                TransformationService.class, service, new Hashtable<>(Map.of("openhab.transform", name)));
    }

    @Override
    public void stop(BundleContext context) {}
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab.discovery;

import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.storage.Storage;
import org.openhab.core.storage.StorageService;
import org.openhab.core.thing.ManagedThingProvider;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingUID;

/** Keeps the types of inferred channels across restarts, for each Thing by topic. */
@NonNullByDefault
public final class InferenceStore {
    /** Written together with the channels, so a Thing that has it has kept them. One read anew from a file has neither. */
    static final String COUNT_PROPERTY = "inferredChannels";

    private final Storage<Map<String, String>> storage;
    private final ManagedThingProvider managedThings;

    public InferenceStore(StorageService storageService, ManagedThingProvider managedThings) {
        storage = storageService.getStorage("mqttudp.autoChannels");
        this.managedThings = managedThings;
    }

    static boolean keptChannels(Thing thing) {
        return thing.getProperties().containsKey(COUNT_PROPERTY);
    }

    Map<String, String> load(Thing thing) {
        // A forced removal tells no handler, so a new Thing may find what an earlier one with its UID has left.
        if (!keptChannels(thing) && managedThings.get(thing.getUID()) != null) {
            forget(thing.getUID());
        }
        Map<String, String> stored = storage.get(thing.getUID().getAsString());
        return stored == null ? Map.of() : stored;
    }

    void save(ThingUID uid, Map<String, String> types) {
        if (types.isEmpty()) {
            forget(uid);
        } else {
            storage.put(uid.getAsString(), types);
        }
    }

    public void forget(ThingUID uid) {
        storage.remove(uid.getAsString());
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.Map;
import java.util.Objects;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;

/** What a page sends with a call. Each call reads the fields that it needs, and missing ones keep these defaults. */
@NonNullByDefault
final class Query {
    String search = "";
    /** The branches that the user opened or closed. */
    Map<String, Boolean> folds = Map.of();

    int limit = 200;

    /** Null where no topic is selected. */
    @Nullable
    String selected;

    long cursor;
    boolean dropsOnly;
    String topic = "";
    String value = "";
    boolean acknowledged;
    String node = "";
    String item = "";

    /** @throws JsonParseException also for a null, which would replace a default */
    static Query parse(String json) {
        JsonElement fields = JsonParser.parseString(json);
        if (!fields.isJsonObject() || fields.getAsJsonObject().asMap().containsValue(JsonNull.INSTANCE)) {
            throw new JsonParseException("not an object without nulls");
        }
        return Objects.requireNonNull(Viewer.JSON.fromJson(fields, Query.class));
    }
}

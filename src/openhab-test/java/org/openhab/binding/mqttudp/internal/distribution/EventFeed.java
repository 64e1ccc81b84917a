/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** openHAB's Item and trigger events, in order, each as in {@code Light command ON}. */
public final class EventFeed implements AutoCloseable {
    private static final String TOPICS = "openhab/items/*/command,openhab/items/*/state,openhab/channels/*/triggered";

    private final List<String> events = Collections.synchronizedList(new ArrayList<>());
    private final InputStream stream;
    private final Runnable onEvent;

    EventFeed(Rest rest) {
        this(rest, TOPICS, () -> {});
    }

    /** @param onEvent runs as each event arrives */
    EventFeed(Rest rest, String topics, Runnable onEvent) {
        this.onEvent = onEvent;
        stream = rest.stream("/events?topics=" + topics);
        SystemScheduler.daemonThreads("test-events").newThread(this::read).start();
    }

    /** What happened to an Item, or to a trigger channel by its id, as in {@code state ON}. */
    public List<String> of(String name) {
        return List.copyOf(events).stream()
                .filter(event -> event.startsWith(name + " "))
                .map(event -> event.substring(name.length() + 1))
                .toList();
    }

    public List<String> commandsOf(String item) {
        return of(item).stream()
                .filter(event -> event.startsWith("command "))
                .map(event -> event.substring("command ".length()))
                .toList();
    }

    private void read() {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("data: {\"topic\"")) {
                    onEvent.run();
                    add(JsonParser.parseString(line.substring("data: ".length()))
                            .getAsJsonObject());
                }
            }
        } catch (IOException e) {
            // Closed, or openHAB is restarting.
        }
    }

    private void add(JsonObject event) {
        String[] topic = event.get("topic").getAsString().split("[/:]");
        JsonObject payload =
                JsonParser.parseString(event.get("payload").getAsString()).getAsJsonObject();
        JsonElement value = payload.get(payload.has("event") ? "event" : "value");
        events.add(topic[topic.length - 2] + " " + topic[topic.length - 1] + " " + value.getAsString());
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}

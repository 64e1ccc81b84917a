/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.TopicSurvey;
import org.openhab.binding.mqttudp.internal.transport.LinkState;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;

/**
 * The traffic viewer's page and calls, for any HTTP server to mount. That server decides who may make a call.
 *
 * <p>Pages ask for what they show, twice a second. Nothing is queued for them, so a stalled one costs nothing.
 */
@NonNullByDefault
public final class Viewer implements AutoCloseable {
    static final Gson JSON = new Gson();

    private static final Pattern FILE = Pattern.compile("[a-z]+\\.(html|css|js|svg)");
    private static final Map<String, String> FILE_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    /**
     * @param instance differs after a restart, when a page must forget what it holds
     * @param down why the bus cannot talk; empty if it can
     */
    private record Status(
            String instance,
            long now,
            int port,
            List<String> destinations,
            String down,
            boolean signed,
            double rate,
            int topics,
            int hosts,
            long dropped) {}

    private final String instance = UUID.randomUUID().toString();
    private final Bus bus;
    private final BusSettings settings;
    private final Traffic traffic;
    private final TrafficViews views;
    private final Actions actions;
    private final NodeSettings nodes;
    private final TopicSurvey survey;
    private final List<Registration> observing;

    /** Only watches: it acknowledges nothing, and sends what a user asks for. */
    public Viewer(Bus bus, BusSettings settings) {
        this.bus = bus;
        this.settings = settings;
        traffic = new Traffic(bus.scheduler());
        views = new TrafficViews(traffic, bus.scheduler(), settings.keys());
        actions = new Actions(bus);
        nodes = new NodeSettings(bus);
        survey = new TopicSurvey(bus);
        observing = List.of(bus.observe(traffic), bus.observe(nodes.directory), bus.observe(survey));
    }

    /** One of the page's files, which hold no data. The page refers to them and to {@code api/} by relative paths. */
    public Reply file(String name) throws IOException {
        Matcher file = FILE.matcher(name.isEmpty() ? "index.html" : name);
        try (InputStream content = file.matches() ? Viewer.class.getResourceAsStream("page/" + file.group()) : null) {
            return content == null
                    ? Reply.error(404, "There is no such file")
                    : new Reply(200, FILE_TYPES.get(file.group(1)) + "; charset=utf-8", content.readAllBytes());
        }
    }

    /** Answers a POST to {@code api/NAME}. It may block while the bus waits for an ack. */
    public Reply call(String name, String json) {
        try {
            Object result = result(name, Query.parse(json));
            return result == null
                    ? Reply.error(404, "There is no such call")
                    : Reply.json(200, Map.of("status", status(), "result", result));
        } catch (JsonParseException e) {
            return Reply.error(400, "The request is not the JSON object that this call takes");
        } catch (SettingException | RefusedException e) {
            return Reply.error(422, String.valueOf(e.getMessage()));
        }
    }

    private @Nullable Object result(String name, Query query) throws SettingException, RefusedException {
        return switch (name) {
            case "status" -> "";
            case "topics" -> views.topics(query);
            case "packets" -> views.packets(query);
            case "hosts" -> views.hosts(query);
            case "nodes" -> nodes.list(query);
            case "export" ->
                Export.of(
                        views.matching(new Search(query.search)),
                        survey.list(),
                        settings.network().port());
            case "findNodes" -> nodes.find();
            case "configure" -> nodes.write(query);
            case "publish" -> actions.publish(query);
            case "request" -> actions.request(query);
            case "ping" -> actions.ping();
            default -> null;
        };
    }

    /** Whether what a user sends is signed with the bus's key. */
    public boolean signs() {
        return !settings.keys().current().isEmpty();
    }

    private Status status() {
        LinkState link = bus.link();
        return new Status(
                instance,
                bus.scheduler().epochMillis(),
                settings.network().port(),
                link instanceof LinkState.Up up
                        ? up.destinations().stream().map(Endpoints::text).toList()
                        : List.of(),
                link instanceof LinkState.Down down ? down.cause() : "",
                signs(),
                traffic.rate(),
                traffic.topics.size(),
                traffic.hosts.size(),
                traffic.drops.added());
    }

    @Override
    public void close() {
        observing.forEach(Registration::close);
    }
}

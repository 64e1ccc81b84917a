/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** openHAB's REST API. Paths follow {@code /rest}. */
public final class Rest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String token;

    /** @param token empty for what needs no login */
    public Rest(String token) {
        this.token = token;
    }

    /** JSON null if there is no such thing. */
    public JsonElement get(String path) {
        HttpResponse<String> response = exchange(request(path).build());
        return JsonParser.parseString(response.statusCode() == 404 ? "null" : checked(response));
    }

    /** Sends a body that starts like JSON as JSON, and any other as text. */
    public String send(String method, String path, String body) {
        return send(method, path, body.startsWith("{") ? "application/json" : "text/plain", body);
    }

    public void command(String item, String command) {
        send("POST", "/items/" + item, "text/plain", command);
    }

    public void update(String item, String state) {
        send("PUT", "/items/" + item + "/state", "text/plain", state);
    }

    public String state(String item) {
        return get("/items/" + item).getAsJsonObject().get("state").getAsString();
    }

    /** As in {@code OFFLINE COMMUNICATION_ERROR cause}; empty if there is no such Thing. */
    public String status(String thing) {
        JsonElement answer = get("/things/" + thing + "/status");
        return answer.isJsonNull() ? "" : statusText(answer.getAsJsonObject());
    }

    static String statusText(JsonObject status) {
        return Stream.of("status", "statusDetail", "description")
                .filter(status::has)
                .map(field -> status.get(field).getAsString())
                .filter(text -> !"NONE".equals(text))
                .collect(Collectors.joining(" "));
    }

    InputStream stream(String path) {
        return OpenHab.unchecked(() -> HTTP.send(request(path).build(), HttpResponse.BodyHandlers.ofInputStream()))
                .body();
    }

    private String send(String method, String path, String type, String body) {
        return checked(exchange(request(path)
                .header("Content-Type", type + "; charset=UTF-8")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build()));
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(OpenHab.ADDRESS.resolve("/rest" + path))
                .header("Accept-Language", "en")
                .timeout(Duration.ofMinutes(1));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private static HttpResponse<String> exchange(HttpRequest request) {
        return OpenHab.unchecked(() -> HTTP.send(request, HttpResponse.BodyHandlers.ofString()));
    }

    private static String checked(HttpResponse<String> response) {
        assertThat(response.statusCode())
                .as(response.request() + ": " + response.body())
                .isLessThan(300);
        return response.body();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** An HTTP answer, free of any server's types. */
@NonNullByDefault
public record Reply(int status, String contentType, byte[] body) {
    /** What a server must add to every reply: the page loads only its own files, and cannot be framed. */
    public static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cache-Control", "no-store");

    static Reply json(int status, Object content) {
        return new Reply(
                status,
                "application/json; charset=utf-8",
                Viewer.JSON.toJson(content).getBytes(UTF_8));
    }

    public static Reply error(int status, String cause) {
        return json(status, Map.of("error", cause));
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

import org.eclipse.paho.client.mqttv3.MqttClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.MqttMessage;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;

/** An Eclipse Paho client that hears all topics under a prefix, its own messages too, and names them without it. */
public final class Phone implements AutoCloseable {
    /** As {@code topic=payload}. */
    public final List<String> heard = new CopyOnWriteArrayList<>();

    public final Map<String, MqttMessage> newest = new ConcurrentHashMap<>();

    private final MqttClient client;
    private final String prefix;

    public Phone(int port, String prefix) {
        this.prefix = prefix;
        try {
            client = new MqttClient("tcp://127.0.0.1:" + port, MqttClient.generateClientId(), new MemoryPersistence());
            client.setTimeToWait(40_000);
            MqttConnectOptions options = new MqttConnectOptions();
            options.setMaxInflight(1_000);
            client.connect(options);
            client.subscribe(prefix + "#", 2, (topic, message) -> {
                String name = topic.substring(prefix.length());
                newest.put(name, message);
                heard.add(name + "=" + new String(message.getPayload(), UTF_8));
            });
        } catch (MqttException e) {
            throw new AssertionError(e);
        }
    }

    public void publish(String topic, String payload) {
        publish(topic, payload.getBytes(UTF_8), 0, false);
    }

    public void retain(String topic, String payload) {
        publish(topic, payload.getBytes(UTF_8), 1, true);
    }

    public void publish(String topic, byte[] payload, int qos, boolean retain) {
        try {
            client.publish(prefix + topic, payload, qos, retain);
        } catch (MqttException e) {
            throw new AssertionError(e);
        }
    }

    public void awaitHeard(String message) {
        Patience.eventually(() -> assertThat(heard).contains(message));
    }

    @Override
    public void close() throws MqttException {
        if (client.isConnected()) {
            client.disconnect(0);
        }
        client.close(true);
    }
}

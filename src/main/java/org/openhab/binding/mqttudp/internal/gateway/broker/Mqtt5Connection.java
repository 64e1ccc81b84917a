/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

import com.hivemq.client.mqtt.MqttClientBuilder;
import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.exceptions.MqttEncodeException;
import com.hivemq.client.mqtt.lifecycle.MqttDisconnectSource;
import com.hivemq.client.mqtt.mqtt5.Mqtt5AsyncClient;
import com.hivemq.client.mqtt.mqtt5.datatypes.Mqtt5UserProperties;
import com.hivemq.client.mqtt.mqtt5.datatypes.Mqtt5UserProperty;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5ConnAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5DisconnectException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5PubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5PubRecException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5SubAckException;
import com.hivemq.client.mqtt.mqtt5.exceptions.Mqtt5UnsubAckException;
import com.hivemq.client.mqtt.mqtt5.message.auth.Mqtt5SimpleAuth;
import com.hivemq.client.mqtt.mqtt5.message.auth.Mqtt5SimpleAuthBuilder;
import com.hivemq.client.mqtt.mqtt5.message.publish.Mqtt5Publish;
import io.reactivex.Flowable;

/** Speaks MQTT 5. It does not ask for no-local: an echo shows in which order the broker saw two writers. */
@NonNullByDefault
final class Mqtt5Connection extends Connection {
    private static final String ORIGIN = "mqttudp-gateway";

    private final Mqtt5AsyncClient client;
    private volatile boolean endedByBroker;
    private volatile int maxQos = 2;
    private volatile boolean mayRetain = true;

    Mqtt5Connection(MqttClientBuilder builder, BrokerSettings settings, Events events) {
        super(settings, events);
        client = builder.useMqttVersion5()
                .addDisconnectedListener(context -> {
                    endedByBroker = context.getSource() == MqttDisconnectSource.SERVER;
                    ended(context.getCause());
                })
                .buildAsync();
    }

    @Override
    Flowable<BrokerMessage> messages() {
        return client.toRx()
                .publishes(MqttGlobalPublishFilter.ALL)
                .map(publish -> new BrokerMessage(
                        publish.getTopic().toString(),
                        publish.getPayloadAsBytes(),
                        publish.getQos().getCode(),
                        publish.isRetain(),
                        originOf(publish)));
    }

    private static String originOf(Mqtt5Publish publish) {
        for (Mqtt5UserProperty property : publish.getUserProperties().asList()) {
            if (property != null && property.getName().toString().equals(ORIGIN)) {
                return property.getValue().toString();
            }
        }
        return "";
    }

    @Override
    CompletableFuture<Boolean> sendConnect(@Nullable BrokerMessage will) {
        var connect = client.connectWith()
                .keepAlive(settings.keepAlive())
                .cleanStart(settings.cleanSession())
                .simpleAuth(login())
                .willPublish(will == null ? null : toPublish(will));
        return (settings.cleanSession() ? connect : connect.noSessionExpiry())
                .send()
                .thenApply(ack -> {
                    maxQos = ack.getRestrictions().getMaximumQos().getCode();
                    mayRetain = ack.getRestrictions().isRetainAvailable();
                    return ack.isSessionPresent();
                });
    }

    private @Nullable Mqtt5SimpleAuth login() {
        if (settings.username().isEmpty()) {
            return null;
        }
        Mqtt5SimpleAuthBuilder.Complete login = Mqtt5SimpleAuth.builder().username(settings.username());
        return (settings.password().isEmpty()
                        ? login
                        : login.password(settings.password().getBytes(UTF_8)))
                .build();
    }

    @Override
    CompletableFuture<Boolean> subscribe(String filter, int qos) {
        return untilEnded(
                        client.subscribeWith().topicFilter(filter).qos(qos(qos)).send())
                .thenApply(ack -> true)
                .exceptionally(failure -> !isRefusal(failure, Mqtt5SubAckException.class));
    }

    @Override
    CompletableFuture<String> publish(BrokerMessage message) {
        return untilEnded(client.publish(toPublish(message)))
                .thenApply(result -> "")
                .exceptionally(Mqtt5Connection::refusal);
    }

    private static String refusal(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause instanceof Mqtt5PubAckException refused) {
            return words(refused.getMqttMessage().getReasonCode());
        }
        if (cause instanceof Mqtt5PubRecException refused) {
            return words(refused.getMqttMessage().getReasonCode());
        }
        if (cause instanceof MqttEncodeException) {
            return "it is larger than the broker allows";
        }
        throw new CompletionException(failure);
    }

    private static String words(Enum<?> code) {
        return Failures.words(code.name());
    }

    private Mqtt5Publish toPublish(BrokerMessage message) {
        return Mqtt5Publish.builder()
                .topic(message.topic())
                .payload(message.payload())
                .qos(qos(Math.min(message.qos(), maxQos)))
                .retain(message.retain() && mayRetain)
                .userProperties(Mqtt5UserProperties.of(Mqtt5UserProperty.of(ORIGIN, message.origin())))
                .build();
    }

    @Override
    CompletableFuture<?> roundTrip() {
        return untilEnded(client.unsubscribeWith().topicFilter(UNUSED_FILTER).send())
                .thenApply(ack -> true)
                .exceptionally(failure -> isRefusal(failure, Mqtt5UnsubAckException.class));
    }

    @Override
    CompletableFuture<?> disconnect() {
        return client.disconnect();
    }

    @Override
    @Nullable
    String codeOf(Throwable failure) {
        if (!endedByBroker) {
            return null;
        }
        if (failure instanceof Mqtt5ConnAckException refused) {
            return refused.getMqttMessage().getReasonCode().name();
        }
        return failure instanceof Mqtt5DisconnectException told
                ? told.getMqttMessage().getReasonCode().name()
                : null;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.CompletableFuture;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

import com.hivemq.client.mqtt.MqttClientBuilder;
import com.hivemq.client.mqtt.MqttGlobalPublishFilter;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3ConnAckException;
import com.hivemq.client.mqtt.mqtt3.exceptions.Mqtt3SubAckException;
import com.hivemq.client.mqtt.mqtt3.message.auth.Mqtt3SimpleAuth;
import com.hivemq.client.mqtt.mqtt3.message.auth.Mqtt3SimpleAuthBuilder;
import com.hivemq.client.mqtt.mqtt3.message.publish.Mqtt3Publish;
import io.reactivex.Flowable;

/** Speaks MQTT 3.1.1, in which a broker cannot say that it refuses a message. */
@NonNullByDefault
final class Mqtt3Connection extends Connection {
    private final Mqtt3AsyncClient client;

    Mqtt3Connection(MqttClientBuilder builder, BrokerSettings settings, Events events) {
        super(settings, events);
        client = builder.useMqttVersion3()
                .addDisconnectedListener(context -> ended(context.getCause()))
                .buildAsync();
    }

    @Override
    Flowable<BrokerMessage> messages() {
        return client.toRx().publishes(MqttGlobalPublishFilter.ALL).map(Mqtt3Connection::fromPublish);
    }

    @Override
    CompletableFuture<Boolean> sendConnect(@Nullable BrokerMessage will) {
        return client.connectWith()
                .keepAlive(settings.keepAlive())
                .cleanSession(settings.cleanSession())
                .simpleAuth(settings.username().isEmpty() ? null : login())
                .willPublish(will == null ? null : toPublish(will))
                .send()
                .thenApply(ack -> ack.isSessionPresent());
    }

    private Mqtt3SimpleAuth login() {
        Mqtt3SimpleAuthBuilder.Complete login = Mqtt3SimpleAuth.builder().username(settings.username());
        byte[] password = settings.password().getBytes(UTF_8);
        return (password.length == 0 ? login : login.password(password)).build();
    }

    @Override
    CompletableFuture<Boolean> subscribe(String filter, int qos) {
        return untilEnded(
                        client.subscribeWith().topicFilter(filter).qos(qos(qos)).send())
                .thenApply(ack -> true)
                .exceptionally(failure -> !isRefusal(failure, Mqtt3SubAckException.class));
    }

    @Override
    CompletableFuture<String> publish(BrokerMessage message) {
        return untilEnded(client.publish(toPublish(message))).thenApply(published -> "");
    }

    @Override
    CompletableFuture<?> roundTrip() {
        return untilEnded(client.unsubscribeWith().topicFilter(UNUSED_FILTER).send());
    }

    @Override
    CompletableFuture<?> disconnect() {
        return client.disconnect();
    }

    @Override
    @Nullable
    String codeOf(Throwable failure) {
        return failure instanceof Mqtt3ConnAckException refused
                ? refused.getMqttMessage().getReturnCode().name()
                : null;
    }

    private static BrokerMessage fromPublish(Mqtt3Publish publish) {
        return new BrokerMessage(
                publish.getTopic().toString(),
                publish.getPayloadAsBytes(),
                publish.getQos().getCode(),
                publish.isRetain(),
                "");
    }

    private static Mqtt3Publish toPublish(BrokerMessage message) {
        return Mqtt3Publish.builder()
                .topic(message.topic())
                .payload(message.payload())
                .qos(qos(message.qos()))
                .retain(message.retain())
                .build();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

import com.hivemq.client.mqtt.MqttClient;
import com.hivemq.client.mqtt.MqttClientBuilder;
import com.hivemq.client.mqtt.MqttClientExecutorConfig;
import com.hivemq.client.mqtt.MqttClientSslConfig;
import com.hivemq.client.mqtt.MqttClientTransportConfig;
import com.hivemq.client.mqtt.MqttClientTransportConfigBuilder;
import com.hivemq.client.mqtt.MqttWebSocketConfig;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.exceptions.ConnectionFailedException;
import io.reactivex.Flowable;
import io.reactivex.disposables.CompositeDisposable;
import io.reactivex.schedulers.Schedulers;

/**
 * One connection to a broker, which is never reused. Only this class and its subclasses touch the HiveMQ client, so
 * that it is not loaded before a gateway dials. No method blocks once the connection is made.
 */
@NonNullByDefault
abstract class Connection {
    /** Never subscribed to, so unsubscribing from it is a round trip with no effect. */
    static final String UNUSED_FILTER = "mqttudp/round-trip";

    private static final int CONNECT_SECONDS = 5;
    private static final int LOGIN_SECONDS = 10;

    static {
        // Our private RxJava runs nothing on its own pools, whose housekeeping threads would outlive the add-on.
        Schedulers.shutdown();
    }

    /** Called on the connection's thread. */
    interface Events {
        void received(BrokerMessage message);

        /** @param mayBeVersion whether a broker that does not know this version of MQTT would act like this */
        void ended(String cause, boolean mayBeVersion);
    }

    final BrokerSettings settings;

    private final Events events;
    private final CompositeDisposable reception = new CompositeDisposable();
    private final Set<CompletableFuture<?>> open = ConcurrentHashMap.newKeySet();
    private volatile boolean accepted;

    Connection(BrokerSettings settings, Events events) {
        this.settings = settings;
        this.events = events;
    }

    static Connection to(
            BrokerAddress broker, boolean mqtt5, BrokerSettings settings, ThreadFactory threads, Events events)
            throws SettingException {
        MqttClientBuilder client = MqttClient.builder()
                .identifier(settings.clientId())
                .transportConfig(transport(broker, settings.tls()))
                .executorConfig(MqttClientExecutorConfig.builder()
                        .nettyExecutor(task ->
                                Objects.requireNonNull(threads.newThread(task)).start())
                        .nettyThreads(1)
                        .applicationScheduler(Schedulers.from(Runnable::run))
                        .build());
        return mqtt5 ? new Mqtt5Connection(client, settings, events) : new Mqtt3Connection(client, settings, events);
    }

    private static MqttClientTransportConfig transport(BrokerAddress broker, TlsFiles tls) throws SettingException {
        MqttClientTransportConfigBuilder transport = MqttClientTransportConfig.builder()
                .serverAddress(InetSocketAddress.createUnresolved(broker.bareHost(), broker.port()))
                .socketConnectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .mqttConnectTimeout(LOGIN_SECONDS, TimeUnit.SECONDS);
        if (broker.scheme().isSecure()) {
            // With no verifier of ours, the client has the TLS engine check the host name.
            transport = transport.sslConfig(MqttClientSslConfig.builder()
                    .trustManagerFactory(tls.trust())
                    .keyManagerFactory(tls.identity())
                    .build());
        }
        if (broker.scheme().isWebSocket()) {
            transport = transport.webSocketConfig(MqttWebSocketConfig.builder()
                    .serverPath(broker.path())
                    .queryString(broker.query())
                    .build());
        }
        return transport.build();
    }

    /**
     * A failure is told to {@link Events#ended}.
     *
     * @return whether the broker still had a session
     */
    final CompletableFuture<Boolean> connect(@Nullable BrokerMessage will) {
        // This fails, as we are not connected, but it loads classes that would otherwise delay the first real message.
        publish(new BrokerMessage(UNUSED_FILTER, new byte[0], 0, false, ""));
        reception.add(messages().subscribe(events::received, toldByEnded -> {}));
        return sendConnect(will).thenApply(sessionPresent -> {
            accepted = true;
            return sessionPresent;
        });
    }

    abstract Flowable<BrokerMessage> messages();

    abstract CompletableFuture<Boolean> sendConnect(@Nullable BrokerMessage will);

    /** @return whether the broker granted it */
    abstract CompletableFuture<Boolean> subscribe(String filter, int qos);

    /** Completes when the message is written or, with QoS, acknowledged; the text is why it was refused, or empty. */
    abstract CompletableFuture<String> publish(BrokerMessage message);

    /** Completes when the broker has read all that was written before. */
    abstract CompletableFuture<?> roundTrip();

    abstract CompletableFuture<?> disconnect();

    /** The name of the code in the broker's CONNACK or DISCONNECT, if that is what the failure holds. */
    abstract @Nullable String codeOf(Throwable failure);

    /** The client keeps its thread while an operation is open, which in a kept session is for ever. */
    final <T> CompletableFuture<T> untilEnded(CompletableFuture<T> operation) {
        open.add(operation);
        operation.whenComplete((result, failure) -> open.remove(operation));
        return operation;
    }

    final void ended(Throwable failure) {
        String code = codeOf(failure);
        String transport = Failures.ofTransport(failure);
        if (code != null) {
            events.ended(Failures.ofCode(code), code.equals("UNSUPPORTED_PROTOCOL_VERSION"));
        } else if (transport != null) {
            events.ended(transport, false);
        } else if (accepted) {
            events.ended("the connection was lost (" + Failures.describe(failure) + ")", false);
        } else {
            events.ended(
                    "no MQTT connection came about. Check the URL's scheme and port"
                            + (settings.tls().isSet() ? ", and certFile" : "") + " (" + Failures.describe(failure)
                            + ")",
                    !(failure instanceof ConnectionFailedException));
        }
        reception.dispose();
        open.forEach(operation -> operation.cancel(false));
    }

    /** True if the operation failed by the broker's answer; any other failure is passed on. */
    static boolean isRefusal(Throwable failure, Class<? extends Throwable> refusal) {
        if (!refusal.isInstance(failure.getCause())) {
            throw new CompletionException(failure);
        }
        return true;
    }

    static MqttQos qos(int code) {
        return Objects.requireNonNull(MqttQos.fromCode(code));
    }
}

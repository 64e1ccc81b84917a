/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.channel.PayloadProbe;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/**
 * Lists, reads and writes the items of configurable nodes. No call blocks; futures complete under the bus lock. The
 * answers to a listing go to whichever {@link NodeDirectory} observes the bus.
 */
@NonNullByDefault
public final class NodeClient {
    /** Gives a node time to store a value before it is asked for it. */
    private static final long STORE_TIME = TimeUnit.MILLISECONDS.toNanos(300);

    private static final long ANSWER_TIME = TimeUnit.MILLISECONDS.toNanos(1_500);
    private static final int ATTEMPTS = 3;

    private final Bus bus;
    private final Map<ConfigTopic, Write> writes = new HashMap<>();

    public NodeClient(Bus bus) {
        this.bus = bus;
    }

    public void askAll() throws RefusedException {
        bus.request(ConfigTopic.ALL_NODES);
    }

    public void askNode(String nodeId) throws RefusedException {
        bus.request(ConfigTopic.allItemsOf(nodeId));
    }

    /** Gives the item's value, or nothing if the node does not answer within a few seconds. */
    public CompletableFuture<Optional<String>> read(ConfigTopic topic) {
        CompletableFuture<Optional<String>> result = new CompletableFuture<>();
        synchronized (bus) {
            new Reading(topic, value -> true, value -> result.complete(Optional.ofNullable(value))).ask();
        }
        return result;
    }

    /** Sends the value once, and reads the item back. */
    public CompletableFuture<WriteResult> write(ConfigTopic topic, String value) throws RefusedException {
        synchronized (bus) {
            Write write = new Write(topic, value);
            bus.publish(Publication.of(topic.topic(), value).then(write::sent));
            Write earlier = write.result.isDone() ? null : writes.put(topic, write);
            if (earlier != null) {
                earlier.end(WriteResult.Status.SUPERSEDED, null);
            }
            return write.result;
        }
    }

    /** An item's value, as a string channel would show it. */
    static String text(byte[] payload) {
        String text = PayloadProbe.text(payload);
        return text == null ? new String(payload, UTF_8) : text;
    }

    private final class Write {
        final CompletableFuture<WriteResult> result = new CompletableFuture<>();
        final ConfigTopic topic;
        final String value;
        final Reading readBack;

        Write(ConfigTopic topic, String value) {
            this.topic = topic;
            this.value = value;
            // An older answer may still be on its way, so another value decides nothing until the time is up.
            readBack = new Reading(topic, value::equals, this::judge);
        }

        void sent(Publication.Outcome outcome) {
            switch (outcome) {
                case SUPERSEDED -> end(WriteResult.Status.SUPERSEDED, null);
                case NETWORK_DOWN -> end(WriteResult.Status.NO_ANSWER, null);
                default -> {
                    if (!result.isDone()) {
                        readBack.timer = bus.scheduler().schedule(STORE_TIME, readBack::ask);
                    }
                }
            }
        }

        void judge(@Nullable String reported) {
            if (reported == null) {
                end(WriteResult.Status.NO_ANSWER, null);
            } else {
                end(reported.equals(value) ? WriteResult.Status.TAKEN : WriteResult.Status.NOT_TAKEN, reported);
            }
        }

        void end(WriteResult.Status status, @Nullable String reported) {
            readBack.stop();
            writes.remove(topic, this);
            result.complete(new WriteResult(status, topic, value, reported));
        }
    }

    /** Asks for one item until a value satisfies or the attempts are used up, and ends with the last value heard. */
    private final class Reading implements Observer {
        final ConfigTopic topic;
        final String name;
        final Predicate<String> satisfies;
        final Consumer<@Nullable String> onEnd;
        Registration observation = Registration.NONE;
        Registration timer = Registration.NONE;

        @Nullable
        String latest;

        int attempts;

        Reading(ConfigTopic topic, Predicate<String> satisfies, Consumer<@Nullable String> onEnd) {
            this.topic = topic;
            this.satisfies = satisfies;
            this.onEnd = onEnd;
            name = topic.topic();
        }

        void ask() {
            if (attempts == ATTEMPTS) {
                end();
                return;
            }
            if (attempts++ == 0) {
                observation = bus.observe(this);
            }
            timer = bus.scheduler().schedule(ANSWER_TIME, this::ask);
            try {
                // Go nodes answer only a request for all their items.
                boolean askForAll = attempts == ATTEMPTS && latest == null;
                bus.request(askForAll ? ConfigTopic.allItemsOf(topic.nodeId()) : new TopicFilter(name));
            } catch (RefusedException alreadyReported) {
                end();
            }
        }

        @Override
        public void heard(Packet packet, InetSocketAddress sender) {
            if (packet.type() == PacketType.PUBLISH && packet.topic().equals(name)) {
                String value = text(packet.payload());
                latest = value;
                if (satisfies.test(value)) {
                    end();
                }
            }
        }

        void end() {
            stop();
            onEnd.accept(latest);
        }

        void stop() {
            observation.close();
            timer.close();
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** Keeps one subscribed connection to any of the brokers, for ever. Use it under the bus lock; it never blocks. */
@NonNullByDefault
public final class BrokerLink {
    private static final long FIRST_RETRY = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long SLOWEST_RETRY = TimeUnit.SECONDS.toNanos(15);
    private static final double JITTER = 0.25;

    /** A shorter connection counts as a failure, so two clients with one id do not fight at full speed. */
    private static final long STABLE = TimeUnit.SECONDS.toNanos(10);

    private static final long SUBSCRIBE_PATIENCE = TimeUnit.SECONDS.toNanos(10);
    private static final long GREETING_PATIENCE = TimeUnit.SECONDS.toNanos(2);
    private static final int MAX_GREETING_HANG_UPS = 3;
    private static final int MAX_EARLY_MESSAGES = 20_000;
    private static final int MAX_TOPIC_BYTES = 65_535;
    private static final int MAX_TOPIC_LEVELS = 200;

    /** Called under the bus lock. */
    public interface Listener {
        /** @param version 5 or 3.1.1 */
        void up(BrokerAddress broker, String version);

        /** Called when the connection is lost, and whenever all brokers have been tried in vain. */
        void down(String cause);

        void received(BrokerMessage message);

        /** The broker returned our newest message on a topic, so it holds that newer than all received before. */
        void returned(BrokerMessage message);

        /** Whether the bus has gateways of which it is not known if they are at this broker. */
        boolean hasStrangers();

        /** Another gateway is at this broker. */
        void met(String gatewayId);
    }

    private final Bus bus;
    private final BrokerSettings settings;
    private final String origin;
    private final Map<TopicFilter, Integer> subscriptions;
    private final ThreadFactory threads;
    private final Listener listener;
    private final Echoes echoes;
    private final Echoes copies;
    private final Random random = new Random();
    private final Map<BrokerAddress, String> causes = new LinkedHashMap<>();
    private @Nullable Attempt attempt;
    private Registration timer = Registration.NONE;
    private long backOff = FIRST_RETRY;
    private long published;
    private boolean hasBeenUp;
    private int greetingHangUps;

    /**
     * @param origin what this gateway marks its messages with
     * @param subscriptions filters that do not overlap, each with its QoS
     */
    public BrokerLink(
            Bus bus,
            BrokerSettings settings,
            String origin,
            Map<TopicFilter, Integer> subscriptions,
            ThreadFactory threads,
            Listener listener) {
        this.bus = bus;
        this.settings = settings;
        this.origin = origin;
        this.subscriptions = subscriptions;
        this.threads = threads;
        this.listener = listener;
        echoes = new Echoes(bus.scheduler());
        copies = new Echoes(bus.scheduler());
    }

    /** Why a broker would end the connection over this topic, or null. */
    public static @Nullable String topicFault(String topic) {
        // MQTT 3.1.1, section 1.5.3; the limit on levels is Mosquitto's.
        if (topic.codePoints().anyMatch(BrokerLink::isForbidden)) {
            return "it holds a control character or a non-character";
        }
        return topic.chars().filter(c -> c == '/').count() >= MAX_TOPIC_LEVELS
                        || topic.getBytes(UTF_8).length > MAX_TOPIC_BYTES
                ? "it is too long or has too many levels"
                : null;
    }

    private static boolean isForbidden(int c) {
        return Character.isISOControl(c) || c >= 0xfdd0 && c <= 0xfdef || (c & 0xfffe) == 0xfffe;
    }

    public void start() {
        dial(0, settings.triesMqtt5());
    }

    /** The future completes when the broker has been told. The listener hears nothing more. */
    public CompletableFuture<?> stop() {
        timer.close();
        Attempt last = attempt;
        attempt = null;
        return last == null ? CompletableFuture.completedFuture(true) : last.leave();
    }

    /** False while the link is down, or the broker is too far behind. */
    public boolean hasRoom() {
        Outflow outflow = outflow();
        return outflow != null && outflow.hasRoom();
    }

    /**
     * Only call this while the link {@link #hasRoom()}.
     *
     * @param onLost called if the connection ends before the broker is known to have the message
     */
    public void publish(BrokerMessage message, Runnable onLost) {
        boolean returns = !message.topic().equals(settings.statusTopic())
                && subscriptions.keySet().stream().anyMatch(filter -> filter.matches(message.topic()));
        Objects.requireNonNull(outflow()).publish(++published, message, returns, onLost);
    }

    /** Another gateway is about to publish this, and the listener has it already. */
    public void ignoreCopyOf(BrokerMessage message) {
        copies.expect(0, message).confirmedAt = bus.scheduler().nanoTime();
    }

    /** Asks at the broker which other gateways are there. */
    public void greet() {
        Attempt current = attempt;
        Greetings greetings = current == null || !mayGreet() ? null : current.greetings;
        if (greetings != null) {
            greetings.ask();
        }
    }

    private boolean mayGreet() {
        return greetingHangUps < MAX_GREETING_HANG_UPS;
    }

    private @Nullable Outflow outflow() {
        Attempt current = attempt;
        return current == null ? null : current.outflow;
    }

    private @Nullable BrokerMessage status(String word) {
        String topic = settings.statusTopic();
        return topic.isEmpty() ? null : new BrokerMessage(topic, word.getBytes(UTF_8), 1, true, origin);
    }

    private void dial(int index, boolean mqtt5) {
        Attempt next = new Attempt(index, mqtt5);
        attempt = next;
        // Loading the client and reading certificates take too long for the bus lock.
        Objects.requireNonNull(threads.newThread(next::connect)).start();
    }

    private void retry(int index) {
        timer = bus.scheduler()
                .schedule(
                        (long) (backOff * random.nextDouble(1 - JITTER, 1)), () -> dial(index, settings.triesMqtt5()));
        backOff = Math.min(SLOWEST_RETRY, backOff * 2);
    }

    /** One connection, from dialling to its end. */
    private final class Attempt implements Connection.Events {
        private final int index;
        private final BrokerAddress broker;
        private final boolean mqtt5;

        /** What comes before the last SUBACK waits, since the gateway is not at work before that. */
        private final List<BrokerMessage> early = new ArrayList<>();

        private @Nullable Connection connected;
        private @Nullable Outflow outflow;
        private @Nullable Greetings greetings;
        private int unansweredSubscriptions;
        private long upSince;

        Attempt(int index, boolean mqtt5) {
            this.index = index;
            this.mqtt5 = mqtt5;
            broker = settings.brokers().get(index);
        }

        void connect() {
            try {
                Connection connection = Connection.to(broker, mqtt5, settings, threads, this);
                connection.connect(status("offline")).thenAccept(sessionPresent -> {
                    if (!ifCurrent(() -> subscribe(connection, sessionPresent))) {
                        connection.disconnect();
                    }
                });
            } catch (SettingException e) {
                ended(e.getMessage(), false);
            } catch (RuntimeException e) {
                bus.ledger().bug("connecting to a broker", e);
                ended(Failures.describe(e), false);
            }
        }

        private void subscribe(Connection connection, boolean sessionPresent) {
            connected = connection;
            greetings = new Greetings(connection, bus.scheduler(), origin);
            if (listener.hasStrangers()) {
                greet();
            }
            echoes.reconnected(sessionPresent);
            timer = bus.scheduler().schedule(SUBSCRIBE_PATIENCE, () -> fail("no answer to a subscription"));
            unansweredSubscriptions = subscriptions.size();
            if (subscriptions.isEmpty()) {
                subscribed(connection);
            }
            subscriptions.forEach((filter, qos) -> connection
                    .subscribe(filter.text(), qos)
                    .thenAccept(granted -> ifCurrent(() -> {
                        if (!granted) {
                            fail("the broker refused the subscription to " + Printable.quote(filter.text())
                                    + ". Check its access rules, or narrow the route");
                        } else if (--unansweredSubscriptions == 0) {
                            subscribed(connection);
                        }
                    })));
        }

        /** A newcomer waits to hear whether it has a partner at work, or both would pass messages on meanwhile. */
        private void subscribed(Connection connection) {
            if (!hasBeenUp && mayGreet() && listener.hasStrangers()) {
                timer.close();
                timer = bus.scheduler().schedule(GREETING_PATIENCE, () -> goUp(connection));
            } else {
                goUp(connection);
            }
        }

        private void greeted(BrokerMessage message) {
            String other = Objects.requireNonNull(greetings).hear(message);
            if (other != null) {
                listener.met(other);
                if (outflow == null && unansweredSubscriptions == 0 && !listener.hasStrangers()) {
                    goUp(Objects.requireNonNull(connected));
                }
            }
        }

        private void goUp(Connection connection) {
            hasBeenUp = true;
            timer.close();
            causes.clear();
            upSince = bus.scheduler().nanoTime();
            outflow = new Outflow(bus, connection, echoes, () -> fail("the broker stopped answering"));
            BrokerMessage birth = status("online");
            if (birth != null) {
                publish(birth, () -> {});
            }
            listener.up(broker, mqtt5 ? "5" : "3.1.1");
            early.forEach(this::received);
            early.clear();
        }

        @Override
        public void received(BrokerMessage message) {
            ifCurrent(() -> {
                Outflow open = outflow;
                if (message.topic().equals(Greetings.TOPIC)) {
                    if (connected != null) {
                        greeted(message);
                    }
                } else if (open != null) {
                    sort(message, open);
                } else if (early.size() < MAX_EARLY_MESSAGES) {
                    early.add(message);
                } else {
                    bus.ledger().drop(DropReason.OVERLOAD);
                }
            });
        }

        private void sort(BrokerMessage message, Outflow open) {
            boolean marked = !message.retain() && message.origin().equals(origin);
            Echoes.Expected echo = marked || !mqtt5 && !message.retain() ? echoes.take(message) : null;
            if (echo != null) {
                open.confirmUpTo(echo.number);
                if (echo.wasNewest) {
                    listener.returned(message);
                }
            } else if (!marked
                    && !message.topic().equals(settings.statusTopic())
                    && (message.retain() || copies.take(message) == null)) {
                listener.received(message);
            }
        }

        @Override
        public void ended(String cause, boolean mayBeVersion) {
            ifCurrent(() -> {
                if (mqtt5 && mayBeVersion && connected == null) {
                    dial(index, false);
                } else {
                    fail(cause);
                }
            });
        }

        private void fail(String cause) {
            attempt = null;
            timer.close();
            Connection connection = connected;
            if (connection != null) {
                connection.disconnect();
            }
            Greetings said = greetings;
            if (said != null) {
                greetingHangUps = said.mayHaveEndedConnection() ? greetingHangUps + 1 : 0;
            }
            causes.put(broker, broker + ": " + cause);
            int next = (index + 1) % settings.brokers().size();
            Outflow open = outflow;
            if (open == null && next != 0) {
                dial(next, settings.triesMqtt5());
                return;
            }
            if (open != null) {
                open.lose();
                if (bus.scheduler().nanoTime() - upSince > STABLE) {
                    backOff = FIRST_RETRY;
                    next = 0;
                }
            }
            retry(next);
            listener.down(String.join("; ", causes.values()));
        }

        CompletableFuture<?> leave() {
            Connection connection = connected;
            Outflow open = outflow;
            if (connection == null) {
                return CompletableFuture.completedFuture(true);
            }
            CompletableFuture<?> written = open == null ? CompletableFuture.completedFuture(true) : open.close();
            // A DISCONNECT cancels the will, and would overtake what is not yet written.
            BrokerMessage farewell = status("offline");
            return (farewell == null ? written : connection.publish(farewell))
                    .orTimeout(1, TimeUnit.SECONDS)
                    .handle((result, failure) -> connection)
                    .thenCompose(flushed -> flushed.disconnect().thenApply(told -> true));
        }

        private boolean ifCurrent(Runnable task) {
            synchronized (bus) {
                if (attempt != this) {
                    return false;
                }
                try {
                    task.run();
                } catch (RuntimeException e) {
                    bus.ledger().bug("talking to a broker", e);
                }
                return true;
            }
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.protocol.Topics;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.Transport;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;

/**
 * One node on an MQTT/UDP bus. Subscriptions and counters outlive a stop, so that settings can change under them.
 *
 * <p>The bus's own monitor is its one lock. Subscribers, observers, outcomes and the tasks of {@link #scheduler()} run
 * with it held, so they see one order of events and must not block. Their owners guard their state with it too.
 */
@NonNullByDefault
public final class Bus {
    static final long NETWORK_CHECK_PERIOD = TimeUnit.SECONDS.toNanos(3);

    private static final LinkState STOPPED = new LinkState.Down("The bus is not started");

    private final Scheduler unlocked;
    private final BusParts parts;
    private @Nullable Session session;

    public Bus(Scheduler scheduler, Ledger.Log log) {
        this(scheduler, log, new Random());
    }

    public Bus(Scheduler scheduler, Ledger.Log log, RandomGenerator random) {
        unlocked = scheduler;
        Ledger ledger = new Ledger(scheduler, log);
        Scheduler locked = new LockedScheduler(scheduler, this, ledger);
        AnswerDetector answers = new AnswerDetector();
        parts = new BusParts(
                locked,
                random,
                ledger,
                new Audience(new Router(answers), ledger),
                new Responders(locked, ledger, this::answer),
                answers,
                new RepeatFilter(),
                new ReplayGuard(),
                new Peers(scheduler));
    }

    /**
     * Returns at once, opens the transport in the background, and keeps it working until {@link #stop()}.
     *
     * @param onLink told of the first state and of each change, without the bus lock
     */
    public synchronized void start(BusSettings settings, Transport transport, Consumer<LinkState> onLink) {
        stop();
        parts.ledger().forgetWarnings();
        Session started = new Session(settings, transport, onLink);
        session = started;
        started.nextCheck = unlocked.schedule(0, started::checkNetwork);
    }

    public synchronized void stop() {
        Session stopped = session;
        session = null;
        if (stopped != null) {
            stopped.nextCheck.close();
            stopped.transmitter.stop();
            stopped.transport.close();
        }
    }

    public synchronized LinkState link() {
        Session current = session;
        return current == null ? STOPPED : current.link;
    }

    /** The subscriber gets each matching message once, also where several of its filters match. */
    public synchronized Registration subscribe(TopicFilter filter, Subscriber subscriber) {
        parts.audience().router.add(filter, subscriber);
        return once(() -> parts.audience().router.remove(filter, subscriber));
    }

    public synchronized Registration observe(Observer observer) {
        parts.audience().add(observer);
        return once(() -> parts.audience().remove(observer));
    }

    /** Answers requests for the topic with the supplier's value at the time of sending; null stays silent. */
    public synchronized Registration serve(String topic, Supplier<byte @Nullable []> value) {
        parts.responders().add(topic, value);
        return once(() -> parts.responders().remove(topic, value));
    }

    /** Whether a subscriber would get a message on this topic. */
    public synchronized boolean isSubscribed(String topic) {
        return parts.audience().router.routeOf(topic).subscribers().length > 0;
    }

    /**
     * Sends or queues a value. This node's other subscribers get it as {@link Message.Kind#OWN}. One that would harm
     * a peer is counted and held back, but is refused only if no gateway of this node passes it on.
     */
    public synchronized void publish(Publication publication) throws RefusedException {
        String topic = publication.topic();
        try {
            // In line before its outcome can lead to a newer value, but on the wire before subscribers take their time.
            transmitter(topic).publish(publication, () -> enqueue(publication, Message.Kind.OWN));
        } catch (RefusedException refused) {
            if (isSafe(publication) || !isPassedOn(topic)) {
                throw refused;
            }
            enqueue(publication, Message.Kind.OWN);
            publication.onOutcome().accept(Publication.Outcome.SENT);
        }
        parts.audience().flush();
    }

    private boolean isPassedOn(String topic) {
        return Topics.nameFault(topic) == null
                && Stream.of(parts.audience().router.routeOf(topic).subscribers())
                        .anyMatch(subscriber -> subscriber.passesOn(topic));
    }

    /** Sends a value from beyond the bus. This node's other subscribers get it as live, even if it is then refused. */
    public synchronized void relay(Publication publication) throws RefusedException {
        enqueue(publication, Message.Kind.LIVE);
        try {
            transmitter(publication.topic()).publish(publication.in(Lane.RELAY), () -> {});
        } finally {
            parts.audience().flush();
        }
    }

    /** Ends what is queued or being resent on the topic, as a newer value would. */
    public synchronized void cancel(String topic) {
        Session current = session;
        if (current != null) {
            current.transmitter.outbox.supersede(topic);
        }
    }

    /** Gives a value to this node's subscribers, other than its author, and sends nothing. */
    public synchronized void deliver(Publication publication, Message.Kind kind) {
        enqueue(publication, kind);
        parts.audience().flush();
    }

    private void enqueue(Publication publication, Message.Kind kind) {
        String topic = publication.topic();
        Router.Route route = parts.audience().router.routeOf(topic);
        if (route.subscribers().length > 0) {
            parts.answers().isAnswer(route.latest(), topic, publication.payload(), null, unlocked.nanoTime());
            Message message = new Message(topic, publication.payload(), publication.qos(), kind, null);
            parts.audience().enqueue(message, route.subscribers(), publication.author());
        }
    }

    /** Sends the supplier's value again when the rate allows it, unless that is null by then. */
    public synchronized void republish(String topic, Supplier<byte @Nullable []> value) {
        ifUp(transmitter -> transmitter.repeat(topic, false, value));
    }

    /** As {@link #republish}, but flagged as an answer, so that it sets state only. */
    public synchronized void announce(String topic, Supplier<byte @Nullable []> value) {
        ifUp(transmitter -> transmitter.repeat(topic, true, value));
    }

    /** Whether its length and content may be sent; false while stopped. Counts and logs nothing. */
    public synchronized boolean isSafe(Publication publication) {
        Session current = session;
        return current != null
                && current.transmitter.isSafe(Packet.publish(publication.topic(), publication.payload(), 0, false));
    }

    /** Asks the owners of matching topics for their values, ahead of all upkeep. */
    public synchronized void request(TopicFilter filter) throws RefusedException {
        transmitter(filter.text()).sendNow(Packet.subscribe(filter.text()));
    }

    /** Asks for one topic's value when the rate allows it, unless a value has come by then. */
    public synchronized void requestState(String topic) {
        ifUp(transmitter -> transmitter.requestState(topic));
    }

    public synchronized void ping() throws RefusedException {
        transmitter(PacketType.PINGREQ.name()).sendNow(Packet.PINGREQ);
    }

    /** The peer heard last comes last. */
    public synchronized List<Peers.Peer> peers() {
        return parts.peers().list();
    }

    public Ledger ledger() {
        return parts.ledger();
    }

    /** Runs its tasks under the bus lock. */
    public Scheduler scheduler() {
        return parts.scheduler();
    }

    private void answer(String topic) {
        announce(topic, () -> parts.responders().valueOf(topic));
    }

    private void ifUp(Consumer<Transmitter> action) {
        Session current = session;
        if (current != null && current.link instanceof LinkState.Up) {
            action.accept(current.transmitter);
        }
    }

    private Transmitter transmitter(String topic) throws RefusedException {
        if (link() instanceof LinkState.Down down) {
            throw parts.ledger().refuse(DropReason.NETWORK_DOWN, topic, down.cause());
        }
        return Objects.requireNonNull(session).transmitter;
    }

    private Registration once(Runnable undo) {
        AtomicBoolean closed = new AtomicBoolean();
        return () -> {
            synchronized (this) {
                if (!closed.getAndSet(true)) {
                    undo.run();
                }
            }
        };
    }

    /** The bus between a start and a stop. */
    private final class Session implements Transport.Receiver {
        final Transport transport;
        final Transmitter transmitter;
        final Reception reception;
        final Consumer<LinkState> onLink;
        LinkState link = STOPPED;
        Registration nextCheck = Registration.NONE;

        Session(BusSettings settings, Transport transport, Consumer<LinkState> onLink) {
            this.transport = transport;
            this.onLink = onLink;
            Keyring keyring = new Keyring(settings.keys(), parts.replays(), unlocked);
            Wire wire = new Wire(transport, keyring, unlocked, parts.random(), parts.ledger(), parts.audience());
            transmitter = new Transmitter(settings, wire, parts);
            reception = new Reception(keyring, transmitter, parts);
        }

        void checkNetwork() {
            LinkState state = maintainTransport();
            synchronized (Bus.this) {
                if (session != this) {
                    return;
                }
                nextCheck = unlocked.schedule(NETWORK_CHECK_PERIOD, this::checkNetwork);
                if (state.equals(link)) {
                    return;
                }
                link = state;
            }
            onLink.accept(state);
        }

        private LinkState maintainTransport() {
            try {
                long overruns = transport.takeOverruns();
                LinkState state = transport.maintain(this);
                if (overruns > 0) {
                    parts.ledger().drop(DropReason.RECEIVE_BUFFER_FULL, overruns);
                    parts.ledger().warn(DropReason.RECEIVE_BUFFER_FULL, "", () -> overrunWarning(overruns, state));
                }
                return state;
            } catch (RuntimeException e) {
                parts.ledger().bug("checking the network", e);
                return new LinkState.Down("The network could not be checked; see the log");
            }
        }

        private static String overrunWarning(long overruns, LinkState state) {
            boolean small = state instanceof LinkState.Up up && up.receiveBuffer() < UdpTransport.RECEIVE_BUFFER;
            return "The system discarded " + overruns
                    + " datagrams because the receive buffer was full. Slow down the node that floods the bus"
                    + (small ? ", or raise net.core.rmem_max to " + UdpTransport.RECEIVE_BUFFER : "");
        }

        @Override
        public void received(byte[] datagram, int length, InetSocketAddress sender, boolean senderAllowed) {
            synchronized (Bus.this) {
                try {
                    if (session == this) {
                        reception.received(datagram, length, sender, senderAllowed);
                    }
                } catch (RuntimeException e) {
                    parts.ledger().bug("receiving a datagram", e);
                }
            }
        }
    }
}

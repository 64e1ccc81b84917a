/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.TokenBucket;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** Follows one configurable node: finds it, keeps its items, and asks whether it is there when it is quiet. */
@NonNullByDefault
public final class RemoteNode implements Observer {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

    private static final int ATTEMPTS = 3;
    private static final Duration ANSWER_TIME = Duration.ofSeconds(2);
    private static final long HINT_DELAY = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long LISTING_PERIOD = TimeUnit.MINUTES.toNanos(15);
    private static final long MAX_RETRY_PAUSE = TimeUnit.MINUTES.toNanos(5);

    /** What is known of the node. */
    public enum Status {
        UNKNOWN,
        ALIVE,
        SILENT,
        /** Several nodes fit the selector. */
        AMBIGUOUS
    }

    /** @param node as it was last heard; null before it is found */
    public record State(Status status, @Nullable Node node, List<String> rivals) {}

    private final Bus bus;
    private final Scheduler clock;
    private final NodeSelector selector;
    private final Runnable onChange;
    private final NodeDirectory candidates;
    private final NodeClient client;
    private final Duration timeout;
    private final Duration answerTime;
    private final Watchdog quiet;
    private final TokenBucket hintBudget;
    /** The sockets and ids at the node's address that have already made us look. */
    private final Map<Object, Boolean> neighbours = RecentMap.of(16);

    private Registration observation = Registration.NONE;
    private Registration hintTimer = Registration.NONE;
    private Registration retryTimer = Registration.NONE;
    private @Nullable Check check;
    private @Nullable Node node;
    private Status status = Status.UNKNOWN;
    private List<String> rivals = List.of();
    private long listedAt;
    private long retryPause;

    /**
     * @param timeout the silence after which the node counts as gone; zero is never
     * @param onChange runs under the bus lock when {@link #state()} has changed
     */
    public RemoteNode(Bus bus, NodeSelector selector, Duration timeout, Runnable onChange) {
        this.bus = bus;
        this.selector = selector;
        this.timeout = timeout;
        this.onChange = onChange;
        clock = bus.scheduler();
        candidates = new NodeDirectory(bus);
        client = new NodeClient(bus);
        Duration share = timeout.dividedBy(2L * ATTEMPTS);
        answerTime = timeout.isZero() || share.compareTo(ANSWER_TIME) > 0 ? ANSWER_TIME : share;
        quiet = new Watchdog(
                clock,
                timeout.isZero() ? timeout : timeout.minus(answerTime.multipliedBy(ATTEMPTS)),
                () -> begin(false, ATTEMPTS));
        hintBudget = new TokenBucket(1.0 / 30, 5, clock.nanoTime());
    }

    public static Duration timeout(Parameters parameters) throws SettingException {
        return parameters.text("timeout").isEmpty() ? DEFAULT_TIMEOUT : parameters.seconds("timeout");
    }

    /** Call it whenever the bus comes up. */
    public void restart() {
        synchronized (bus) {
            stop();
            observation = bus.observe(this);
            status = Status.UNKNOWN;
            begin(true, ATTEMPTS);
        }
    }

    public void stop() {
        synchronized (bus) {
            observation.close();
            observation = Registration.NONE;
            hintTimer.close();
            hintTimer = Registration.NONE;
            quiet.stop();
            endCheck();
        }
    }

    public State state() {
        synchronized (bus) {
            return new State(status, node, rivals);
        }
    }

    /** Asks the node for its items soon. Many calls make one request. */
    public void refresh() {
        synchronized (bus) {
            if (hintTimer == Registration.NONE && observation != Registration.NONE) {
                hintTimer = clock.schedule(Math.max(HINT_DELAY, hintBudget.delay(clock.nanoTime(), 0)), () -> {
                    hintTimer = Registration.NONE;
                    hintBudget.take(clock.nanoTime());
                    begin(true, ATTEMPTS);
                });
            }
        }
    }

    /** The setting that a channel stands for. */
    public String itemOfChannel(String channelId) throws SettingException {
        Node known = state().node();
        for (String item : known == null ? Set.<String>of() : known.settings().keySet()) {
            if (Names.id(item).equals(channelId)) {
                return item;
            }
        }
        refresh();
        throw new SettingException("the node has not reported this item");
    }

    /** Writes now or never: nothing is kept for a node that is found later. */
    public CompletableFuture<WriteResult> write(String item, String value) throws RefusedException, SettingException {
        synchronized (bus) {
            Node known = node;
            if (known == null || status == Status.AMBIGUOUS) {
                throw new SettingException("the node has not been found");
            }
            ConfigTopic.requireWritable(item);
            return client.write(new ConfigTopic(known.id(), item), value).thenApply(result -> {
                if (result.status() == WriteResult.Status.NO_ANSWER) {
                    refresh();
                }
                return result;
            });
        }
    }

    @Override
    public void sent(byte[] datagram, Packet packet) {
        candidates.noteRequest(packet);
    }

    @Override
    public void heard(Packet packet, InetSocketAddress sender) {
        candidates.noteRequest(packet);
        ConfigTopic topic = packet.type() == PacketType.PUBLISH ? ConfigTopic.parse(packet.topic()) : null;
        Node known = node;
        if (topic != null
                && (topic.nodeId().equals(selector.nodeId())
                        || known != null && topic.nodeId().equals(known.id()))) {
            NodeRecord record = candidates.note(topic, packet, sender);
            if (record != null && record.isBelievable()) {
                follow(record.describe(true));
            } else if (known != null) {
                refresh(); // A configurator wrote the item, and only the node can say whether that took.
            }
        } else if (topic != null && sender.getAddress().getHostAddress().equals(selector.address())) {
            candidates.note(topic, packet, sender);
            meet(topic.nodeId());
        } else if (known != null && sender.equals(known.sender())) {
            signOfLife();
        } else if (known == null
                ? sender.getAddress().getHostAddress().equals(selector.address())
                : sender.getAddress().equals(known.sender().getAddress())) {
            meet(sender); // Another program on its host, or the node after a restart.
        }
    }

    private void meet(Object neighbour) {
        Check running = check;
        if (neighbours.put(neighbour, true) == null && (running == null || !running.listing)) {
            refresh();
        }
    }

    private void signOfLife() {
        Check running = check;
        if (running != null) {
            running.heardFromNode = true;
        } else if (status != Status.ALIVE || clock.nanoTime() - listedAt > LISTING_PERIOD) {
            refresh();
        }
        quiet.feed();
        change(Status.ALIVE);
    }

    private void follow(Node heard) {
        Node before = node;
        Check running = check;
        if (status != Status.ALIVE && (running == null || !running.listing)) {
            refresh();
        }
        endCheck();
        node = heard;
        quiet.feed();
        if (before == null
                || !before.id().equals(heard.id())
                || !before.address().equals(heard.address())
                || !before.items().equals(heard.items())) {
            onChange.run();
        }
        change(Status.ALIVE);
    }

    private void change(Status next) {
        if (status != next) {
            status = next;
            retryPause = 0;
            if (next == Status.SILENT) {
                neighbours.clear();
            }
            onChange.run();
        }
    }

    private void begin(boolean listing, int attempts) {
        Check running = check;
        if (running == null) {
            endCheck();
            running = new Check(listing, attempts);
            check = running;
            running.next();
        } else if (listing) {
            running.listing = true;
            running.ask();
        }
    }

    private void endCheck() {
        Check running = check;
        check = null;
        retryTimer.close();
        if (running != null) {
            running.timer.close();
        }
    }

    /** A few requests, until the node reports an item. If it does not, another that answered may be its successor. */
    private final class Check {
        final Instant since = Instant.ofEpochMilli(clock.epochMillis());
        Registration timer = Registration.NONE;
        boolean listing;
        boolean heardFromNode;
        int attemptsLeft;

        Check(boolean listing, int attempts) {
            this.listing = listing;
            attemptsLeft = attempts;
        }

        void next() {
            List<Node> found = attemptsLeft == 0 || status != Status.ALIVE ? successors() : List.of();
            if (found.size() == 1 && (attemptsLeft == 0 || node == null)) {
                follow(found.get(0));
            } else if (attemptsLeft == 0) {
                giveUp(found);
            } else {
                attemptsLeft--;
                timer = clock.schedule(answerTime.toNanos(), this::next);
                ask();
                listing = true; // Go nodes answer nothing less, and a restarted node may have another id.
            }
        }

        void ask() {
            Node known = node;
            try {
                if (!listing && known != null) {
                    String item = known.items().containsKey(ConfigTopic.NAME)
                            ? ConfigTopic.NAME
                            : known.items().keySet().iterator().next();
                    bus.request(new TopicFilter(new ConfigTopic(known.id(), item).topic()));
                } else {
                    listedAt = clock.nanoTime();
                    bus.request(
                            selector.address().isEmpty()
                                    ? ConfigTopic.allItemsOf(selector.nodeId())
                                    : ConfigTopic.ALL_NODES);
                }
            } catch (RefusedException alreadyReported) {
                // It counts as an attempt without an answer.
            }
        }

        /** A node that was there beside ours is a neighbour, and must never get our writes. */
        List<Node> successors() {
            Node known = node;
            return selector.choose(candidates.list().stream()
                    .filter(other -> !other.lastHeard().isBefore(since))
                    .filter(other -> known == null || other.firstHeard().isAfter(known.lastHeard()))
                    .toList());
        }

        void giveUp(List<Node> found) {
            endCheck();
            rivals = found.stream().map(Node::id).toList();
            if (found.size() > 1) {
                change(Status.AMBIGUOUS);
            } else if (heardFromNode) {
                return;
            } else if (!timeout.isZero()) {
                change(Status.SILENT);
            }
            quiet.stop();
            retryPause = Math.min(MAX_RETRY_PAUSE, Math.max(2 * retryPause, 5 * answerTime.toNanos()));
            retryTimer = clock.schedule(retryPause, () -> begin(true, 1));
        }
    }
}

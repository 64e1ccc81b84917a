/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.net.InetSocketAddress;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Packet;

/**
 * Recognises copies and overtaken packets by their numbers, and still hears a sender that starts counting anew.
 * Packets without a number always pass: two equal presses are two presses.
 */
@NonNullByDefault
final class RepeatFilter {
    /** Senders that restart use the same low numbers again, so those say little after a few seconds. */
    static final long HIGHEST_START_NUMBER = 4_095;

    private static final long LOW_NUMBER_MEMORY = TimeUnit.SECONDS.toNanos(3);
    private static final long MEMORY = Outbox.RESEND_LIMIT + TimeUnit.SECONDS.toNanos(10);
    private static final long MAX_OVERTAKING = 1 << 20;
    private static final long COUNTING_STEP = 16;
    private static final int MAX_CONFIDENCE = 4;
    private static final int MAX_SENDERS = 1_024;
    private static final int MAX_TOPICS_PER_SENDER = 16_384;
    private static final int MAX_TOPICS = 65_536;
    private static final int MAX_RESENDABLE = 16_384;
    private static final int RECENT_NUMBERS = 32;

    /** A message with QoS and a high number is the same one from any address: its sender's may change between copies. */
    private record Resendable(int port, long number, long content) implements Comparable<Resendable> {
        /** Keeps a lookup quick even among colliding hash codes. */
        @Override
        public int compareTo(Resendable other) {
            return number == other.number ? Long.compare(content, other.content) : Long.compare(number, other.number);
        }
    }

    private static final class Seen {
        final long number;
        final long content;
        final long firstAt;
        long lastAt;

        Seen(long number, long content, long now) {
            this.number = number;
            this.content = content;
            firstAt = now;
            lastAt = now;
        }

        boolean isFresh(long now) {
            return now - firstAt < MEMORY && (number > HIGHEST_START_NUMBER || now - lastAt < LOW_NUMBER_MEMORY);
        }
    }

    private static final class History {
        final Map<String, Seen> newestByTopic = RecentMap.of(MAX_TOPICS_PER_SENDER);
        final @Nullable Seen[] recent = new @Nullable Seen[RECENT_NUMBERS];
        long lastNumber = Packet.ABSENT;
        /** Above zero where the sender seems to count, below where it seems to draw its numbers at random. */
        int counting;

        void add(String topicKey, Seen seen) {
            newestByTopic.put(topicKey, seen);
            recent[slotOf(seen.number)] = seen;
            if (lastNumber != Packet.ABSENT) {
                counting += Math.abs(seen.number - lastNumber) <= COUNTING_STEP ? 1 : -1;
                counting = Math.max(-MAX_CONFIDENCE, Math.min(MAX_CONFIDENCE, counting));
            }
            lastNumber = seen.number;
        }

        boolean isOvertaken(Packet packet, long newest) {
            long behind = newest - packet.number() & 0xffffffffL;
            // The reference Python sender draws a low number at random for each message with QoS.
            boolean mayBeDrawn = packet.qos() > 0 && newest <= HIGHEST_START_NUMBER;
            if (mayBeDrawn && (counting < 0 || counting == 0 && behind > COUNTING_STEP)) {
                return false;
            }
            // A number that is nearer to zero than to the newest comes from a restart.
            return behind <= Math.min(packet.number(), MAX_OVERTAKING);
        }
    }

    private final Map<InetSocketAddress, History> senders = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Resendable, Long> resendables = RecentMap.of(MAX_RESENDABLE);
    private int topics;

    /** Why the PUBLISH must not act, or null if it is new. */
    @Nullable
    DropReason check(Packet packet, InetSocketAddress sender, long now) {
        long number = packet.number();
        if (number == Packet.ABSENT) {
            return null;
        }
        long content = Fingerprints.of(packet.payload()) + packet.topic().hashCode();
        if (packet.qos() > 0
                && number > HIGHEST_START_NUMBER
                && isResend(new Resendable(sender.getPort(), number, content), now)) {
            return DropReason.DUPLICATE;
        }
        History history = Objects.requireNonNull(senders.computeIfAbsent(sender, unused -> new History()));
        String topicKey = Fingerprints.key(packet.topic());
        Seen newest = history.newestByTopic.get(topicKey);
        Seen same = newest != null && newest.number == number ? newest : history.recent[slotOf(number)];
        if (same != null && same.number == number && same.isFresh(now)) {
            if (same.content == content) {
                if (packet.qos() > 0) {
                    same.lastAt = now; // Its sender is still resending.
                }
                return DropReason.DUPLICATE;
            }
            // A known number on other content: the sender has restarted.
        } else if (newest != null && newest.isFresh(now) && history.isOvertaken(packet, newest.number)) {
            return DropReason.LATE;
        }
        topics -= history.newestByTopic.size();
        history.add(topicKey, new Seen(number, content, now));
        topics += history.newestByTopic.size();
        forgetQuietSenders();
        return null;
    }

    private boolean isResend(Resendable message, long now) {
        Long firstAt = resendables.get(message);
        if (firstAt != null && now - firstAt < MEMORY) {
            return true;
        }
        resendables.put(message, now);
        return false;
    }

    private static int slotOf(long number) {
        return (int) (number % RECENT_NUMBERS);
    }

    private void forgetQuietSenders() {
        while (senders.size() > MAX_SENDERS || topics > MAX_TOPICS) {
            Iterator<History> quietest = senders.values().iterator();
            topics -= quietest.next().newestByTopic.size();
            quietest.remove();
        }
    }
}

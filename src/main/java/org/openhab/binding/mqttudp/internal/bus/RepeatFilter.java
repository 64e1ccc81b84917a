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
    private static final int MAX_SENDERS = 1_024;
    private static final int MAX_TOPICS_PER_SENDER = 16_384;
    private static final int MAX_TOPICS = 65_536;
    private static final int RECENT_NUMBERS = 32;

    private static final class Seen {
        long number = Packet.ABSENT;
        long content;
        long at;

        boolean isFresh(long now) {
            return number != Packet.ABSENT && now - at < (number > HIGHEST_START_NUMBER ? MEMORY : LOW_NUMBER_MEMORY);
        }

        void set(long newNumber, long newContent, long now) {
            number = newNumber;
            content = newContent;
            at = now;
        }
    }

    private static final class History {
        final Map<String, Seen> newestByTopic = RecentMap.of(MAX_TOPICS_PER_SENDER);
        final @Nullable Seen[] recent = new @Nullable Seen[RECENT_NUMBERS];

        Seen slotOf(long number) {
            int index = (int) (number % RECENT_NUMBERS);
            Seen slot = recent[index];
            if (slot == null) {
                slot = new Seen();
                recent[index] = slot;
            }
            return slot;
        }
    }

    private final Map<InetSocketAddress, History> senders = new LinkedHashMap<>(16, 0.75f, true);
    private int topics;

    /** Why the PUBLISH must not act, or null if it is new. */
    @Nullable
    DropReason check(Packet packet, InetSocketAddress sender, long now) {
        long number = packet.number();
        if (number == Packet.ABSENT) {
            return null;
        }
        History history = Objects.requireNonNull(senders.computeIfAbsent(sender, unused -> new History()));
        int topicsBefore = history.newestByTopic.size();
        Seen newest = Objects.requireNonNull(
                history.newestByTopic.computeIfAbsent(Fingerprints.key(packet.topic()), unused -> new Seen()));
        topics += history.newestByTopic.size() - topicsBefore;
        forgetQuietSenders();

        long content = Fingerprints.of(packet.payload()) + packet.topic().hashCode();
        Seen same = newest.number == number ? newest : history.slotOf(number);
        if (same.number == number && same.isFresh(now)) {
            if (same.content == content) {
                return DropReason.DUPLICATE;
            }
            // A known number on other content: the sender has restarted.
        } else if (newest.isFresh(now) && isOvertaken(number, newest.number)) {
            return DropReason.LATE;
        }
        newest.set(number, content, now);
        history.slotOf(number).set(number, content, now);
        return null;
    }

    /** A number that is nearer to zero than to the newest comes from a restart. */
    private static boolean isOvertaken(long number, long newest) {
        long behind = newest - number & 0xffffffffL;
        return behind <= Math.min(number, MAX_OVERTAKING);
    }

    private void forgetQuietSenders() {
        while (senders.size() > MAX_SENDERS || topics > MAX_TOPICS) {
            Iterator<History> quietest = senders.values().iterator();
            topics -= quietest.next().newestByTopic.size();
            quietest.remove();
        }
    }
}

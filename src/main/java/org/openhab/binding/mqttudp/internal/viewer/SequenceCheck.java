/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.BitSet;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Counts loss, reordering and copies in one sender's rising numbers. Not thread-safe. */
@NonNullByDefault
public final class SequenceCheck {
    /** How far back a number is remembered. */
    private static final int WINDOW = 1 << 15;
    /** A sender's first numbers, heard this far behind, mean that it has started anew. */
    private static final int RESTART_DISTANCE = 64;

    private static final long MAX_GAP = 1 << 24;

    private final BitSet seen = new BitSet();
    private boolean begun;
    private long lowest;
    private long highest = -1;
    private long expectedEarlier;
    private long received;
    private long reordered;
    private long duplicates;

    /** @param number not negative */
    public void add(long number) {
        if (!begun || isRestart(number)) {
            startAt(number);
        }
        if (number > highest) {
            expectUpTo(number);
        } else if (seen.get(slot(number))) {
            duplicates++;
            return;
        } else {
            reordered++;
            lowest = Math.min(lowest, number);
        }
        seen.set(slot(number));
        received++;
    }

    /** For a sender that tells where it starts. Otherwise the count starts with the first number heard. */
    public void expectFromZero() {
        startAt(0);
    }

    /** Counts the numbers up to this one as sent. */
    public void expectUpTo(long number) {
        if (number - highest >= WINDOW) {
            seen.clear();
        } else {
            for (long skipped = highest + 1; skipped <= number; ) {
                int from = slot(skipped);
                int count = (int) Math.min(number - skipped + 1, WINDOW - from);
                seen.clear(from, from + count);
                skipped += count;
            }
        }
        highest = Math.max(highest, number);
    }

    private boolean isRestart(long number) {
        long behind = highest - number;
        return behind >= WINDOW || -behind > MAX_GAP || behind > RESTART_DISTANCE && (number <= 1 || number < lowest);
    }

    private void startAt(long number) {
        begun = true;
        expectedEarlier = expected();
        seen.clear();
        lowest = number;
        highest = number - 1;
    }

    private static int slot(long number) {
        return (int) (number % WINDOW);
    }

    public long expected() {
        return expectedEarlier + highest - lowest + 1;
    }

    /** Without copies. */
    public long received() {
        return received;
    }

    public long lost() {
        return expected() - received;
    }

    /** Those that came after a higher number. */
    public long reordered() {
        return reordered;
    }

    public long duplicates() {
        return duplicates;
    }
}

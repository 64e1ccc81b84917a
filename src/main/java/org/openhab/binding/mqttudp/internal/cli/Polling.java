/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.time.Duration;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;

/** Asks the bus a question and waits until the answers dry up. */
@NonNullByDefault
final class Polling {
    /** The reference peers send ten packets a second, and pause between bursts. */
    static final Duration QUIET = Duration.ofMillis(1_500);

    private static final int ATTEMPTS = 2;
    private static final Duration LIMIT = Duration.ofSeconds(60);

    /** Sends the question. */
    interface Question {
        void ask() throws RefusedException;
    }

    /** Waits for answers. */
    interface Answers {
        /** False if nothing new came within the time. */
        boolean await(Duration time) throws InterruptedException;
    }

    private Polling() {}

    /** Asks again if nobody answered, as a broadcast may be lost. Tells whether anything came. */
    static boolean untilQuiet(Question question, Answers answers) throws RefusedException, InterruptedException {
        long start = System.nanoTime();
        boolean answered = false;
        for (int attempt = 0; attempt < ATTEMPTS && !answered; attempt++) {
            question.ask();
            while (System.nanoTime() - start < LIMIT.toNanos() && answers.await(QUIET)) {
                answered = true;
            }
        }
        return answered;
    }
}

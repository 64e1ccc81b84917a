/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** While open, Ctrl-C or a TERM signal interrupts the thread that opened it, and gives it a moment to finish. */
@NonNullByDefault
final class CtrlC implements AutoCloseable {
    private static final long GRACE_SECONDS = 2;

    private final CountDownLatch finished = new CountDownLatch(1);

    CtrlC() {
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(command), "mqttudp-ctrl-c"));
    }

    private void interrupt(Thread command) {
        if (finished.getCount() > 0) {
            command.interrupt();
            try {
                finished.await(GRACE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void close() {
        Terminal.flush();
        finished.countDown();
    }
}

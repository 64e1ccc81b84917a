/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;

import picocli.CommandLine.Command;

/** The two ends of the loss test. They work with the reference's {@code seq_storm} scripts too. */
@Command(
        name = "losstest",
        description = "Measures rate, loss and reordering between two hosts.",
        subcommands = {LossTestReceiveCommand.class, LossTestSendCommand.class},
        footer = {
            "%nExample: start the receiver on one host, then the sender on another.",
            "  mqttudp losstest receive",
            "  mqttudp losstest send --send-rate 1000 --seconds 30"
        })
@NonNullByDefault
final class LossTestCommand {
    /** Carries 0, 1, 2 and so on. */
    static final String TOPIC = "sequential_storm";
    /** Carries {@link #START}, and at the end the count, so that loss at either end of a run is seen. */
    static final String RUN_TOPIC = TOPIC + "/run";

    static final String START = "start";

    static final long PROGRESS_PERIOD = TimeUnit.SECONDS.toNanos(1);

    /** Packets a second, where the first and the last of them lie so far apart. */
    static double rate(long packets, long nanos) {
        return nanos <= 0 ? 0 : (packets - 1) * 1e9 / nanos;
    }
}

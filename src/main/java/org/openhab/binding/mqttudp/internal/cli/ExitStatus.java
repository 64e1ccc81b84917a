/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The exit statuses of all commands. */
@NonNullByDefault
final class ExitStatus {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int USAGE = 2;
    /** What the command waited for did not come: an ack, an answer or a count of messages. */
    static final int NO_ANSWER = 3;
    /** What the Java runtime reports after Ctrl-C, as shells do. */
    static final int INTERRUPTED = 130;

    private ExitStatus() {}
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.random.RandomGenerator;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** What a bus keeps from one start to the next. */
@NonNullByDefault
record BusParts(
        Scheduler scheduler,
        RandomGenerator random,
        Ledger ledger,
        Audience audience,
        Responders responders,
        AnswerDetector answers,
        RepeatFilter repeats,
        ReplayGuard replays,
        Peers peers) {}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.viewer.Endpoints;
import org.openhab.binding.mqttudp.internal.viewer.SequenceCheck;

/** Follows the runs of a loss test, one for each sender. Thread-safe. */
@NonNullByDefault
final class LossTally implements Observer {
    private static final int MAX_SENDERS = 64;
    private static final long SILENCE = TimeUnit.SECONDS.toNanos(10);
    /** The time that stragglers get after the sender has told its count. */
    private static final long LINGER = TimeUnit.MILLISECONDS.toNanos(500);

    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}");
    /** The bus drops these, and they are just what the test looks for. */
    private static final Set<DropReason> COPIES_AND_STRAGGLERS =
            EnumSet.of(DropReason.DUPLICATE, DropReason.LATE, DropReason.REPLAYED);

    /** @param complete whether both ends of the run were announced, so that {@code expected} is what was sent */
    record Result(
            String from,
            long expected,
            long received,
            long lost,
            double lossPercent,
            long reordered,
            long duplicates,
            double rate,
            boolean complete) {
        String text() {
            return String.format(
                    Locale.ROOT,
                    "%s: %d of %d received at %.0f a second, %d lost (%.3f%%), %d reordered, %d duplicates",
                    from,
                    received,
                    expected,
                    rate,
                    lost,
                    lossPercent,
                    reordered,
                    duplicates);
        }
    }

    private static final class Run {
        final SequenceCheck numbers = new SequenceCheck();
        boolean started;
        boolean ended;
        long firstNumberAt;
        long lastNumberAt;
        long heardAt;
    }

    private final Scheduler clock;
    private final Map<InetSocketAddress, Run> runs = RecentMap.of(MAX_SENDERS);

    LossTally(Scheduler clock) {
        this.clock = clock;
    }

    @Override
    public synchronized void received(
            byte[] datagram,
            int length,
            InetSocketAddress sender,
            @Nullable Packet packet,
            @Nullable DropReason dropped) {
        if (packet == null
                || packet.type() != PacketType.PUBLISH
                || dropped != null && !COPIES_AND_STRAGGLERS.contains(dropped)) {
            return;
        }
        boolean marker = packet.topic().equals(LossTestCommand.RUN_TOPIC);
        if (!marker && !packet.topic().equals(LossTestCommand.TOPIC)) {
            return;
        }
        String value = new String(packet.payload(), UTF_8);
        if (marker && value.equals(LossTestCommand.START)) {
            Run run = heardFrom(sender);
            if (run.numbers.expected() == 0) {
                run.started = true;
                run.numbers.expectFromZero();
            }
        } else if (NUMBER.matcher(value).matches()) {
            if (!marker) {
                count(heardFrom(sender), Long.parseLong(value));
            } else if (runs.containsKey(sender)) {
                Run run = heardFrom(sender);
                run.ended = true;
                run.numbers.expectUpTo(Long.parseLong(value) - 1);
            }
        }
    }

    private Run heardFrom(InetSocketAddress sender) {
        Run run = Objects.requireNonNull(runs.computeIfAbsent(sender, unused -> new Run()));
        run.heardAt = clock.nanoTime();
        return run;
    }

    private static void count(Run run, long number) {
        if (run.numbers.received() == 0) {
            run.firstNumberAt = run.heardAt;
        }
        run.lastNumberAt = run.heardAt;
        run.numbers.add(number);
    }

    /** Whether a sender was heard, and all have ended or fallen silent. */
    synchronized boolean isFinished() {
        long now = clock.nanoTime();
        return !runs.isEmpty()
                && runs.values().stream().allMatch(run -> now - run.heardAt >= (run.ended ? LINGER : SILENCE));
    }

    synchronized List<Result> results() {
        List<Result> results = new ArrayList<>();
        runs.forEach((sender, run) -> {
            SequenceCheck numbers = run.numbers;
            results.add(new Result(
                    Endpoints.text(sender),
                    numbers.expected(),
                    numbers.received(),
                    numbers.lost(),
                    100.0 * numbers.lost() / Math.max(1, numbers.expected()),
                    numbers.reordered(),
                    numbers.duplicates(),
                    LossTestCommand.rate(numbers.received(), run.lastNumberAt - run.firstNumberAt),
                    run.started && run.ended));
        });
        results.sort(Comparator.comparing(Result::from));
        return results;
    }
}

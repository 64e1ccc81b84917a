/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;

import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

import com.sun.management.ThreadMXBean;

/** One process of a pair. It answers each line of its input with a line of numbers, and ends with that input. */
final class Worker {
    private static final String THERE = "home/hall/temperature";
    private static final String BACK = "home/yard/temperature";
    private static final long MILLISECOND = TimeUnit.MILLISECONDS.toNanos(1);

    enum Role {
        PINGER(THERE, BACK),
        ECHO(BACK, THERE),
        PUBLISHER(THERE, null),
        /** As a bridge does, it also listens, and so gets each of its own broadcasts back. */
        LISTENING_PUBLISHER(THERE, BACK),
        SUBSCRIBER(BACK, THERE);

        final String out;
        final String in;

        Role(String out, String in) {
            this.out = out;
            this.in = in;
        }
    }

    private final Recorder roundTrips = new Recorder(3);
    private final AtomicLong received = new AtomicLong();
    private Contender.Sender sender;
    private volatile boolean pinging;
    private long sentAt;
    private long firstAt;
    private long lastAt;
    private long cpuBefore;
    private long allocatedBefore;

    public static void main(String[] arguments) throws Throwable {
        try {
            new Worker()
                    .run(Contender.valueOf(arguments[0]), Role.valueOf(arguments[1]), Integer.parseInt(arguments[2]));
        } catch (Exception e) {
            System.err.println(e);
        }
        System.exit(0);
    }

    private void run(Contender contender, Role role, int port) throws Throwable {
        Runnable onMessage = switch (role) {
            case PINGER -> this::ponged;
            case ECHO -> this::send;
            default -> this::count;
        };
        sender = contender.open(port, role.out, role.in, onMessage);
        System.out.println(0);
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            int[] numbers =
                    Stream.of(order.split(" ")).mapToInt(Integer::parseInt).toArray();
            System.out.println(
                    switch (role) {
                        case PINGER -> ping(numbers[0]);
                        case PUBLISHER, LISTENING_PUBLISHER -> publish(numbers[0], numbers[1]);
                        case SUBSCRIBER, ECHO -> tally();
                    });
        }
    }

    private void send() {
        try {
            sender.send();
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    /** Gives the count of round trips, their median and their 99th percentile in nanoseconds. */
    private String ping(int millis) throws InterruptedException {
        roundTrips.reset();
        sentAt = System.nanoTime();
        pinging = true;
        send();
        Thread.sleep(millis);
        pinging = false;
        Histogram times = roundTrips.getIntervalHistogram();
        Thread.sleep(20); // For the last answer.
        return times.getTotalCount() + " " + times.getValueAtPercentile(50) + " " + times.getValueAtPercentile(99);
    }

    private void ponged() {
        if (pinging) {
            roundTrips.recordValue(System.nanoTime() - sentAt);
            sentAt = System.nanoTime();
            send();
        }
    }

    /** Gives the count sent. A rate of zero is as fast as it goes. */
    private long publish(int millis, int perMillisecond) {
        long sent = 0;
        long start = System.nanoTime();
        while (System.nanoTime() - start < millis * MILLISECOND) {
            for (int i = perMillisecond == 0 ? 100 : perMillisecond; i > 0; i--, sent++) {
                send();
            }
            if (perMillisecond > 0) {
                LockSupport.parkNanos(start + sent / perMillisecond * MILLISECOND - System.nanoTime());
            }
        }
        return sent;
    }

    private void count() {
        long count = received.getPlain();
        lastAt = System.nanoTime();
        if (count == 0) {
            firstAt = lastAt;
        }
        received.lazySet(count + 1);
    }

    /** Once no more come, gives the count since the last call, and their time, CPU time and bytes allocated. */
    private String tally() throws InterruptedException {
        for (long before = -1; before != received.get(); Thread.sleep(100)) {
            before = received.get();
        }
        long cpu =
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = LongStream.of(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
                .sum();
        String result = received.getAndSet(0) + " " + (lastAt - firstAt) + " " + (cpu - cpuBefore) + " "
                + (allocated - allocatedBefore);
        allocatedBefore = allocated;
        cpuBefore = cpu;
        return result;
    }
}

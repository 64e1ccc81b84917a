/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The real clock, with one thread that ends by itself when no task is left. */
@NonNullByDefault
public final class SystemScheduler implements Scheduler {
    /** Longer than the network check's period: the last thread wakes up this often while a timer is pending. */
    private static final long IDLE_SECONDS = 5;

    private final ScheduledThreadPoolExecutor executor;

    public SystemScheduler(ThreadFactory threads) {
        executor = new ScheduledThreadPoolExecutor(1, threads);
        executor.setRemoveOnCancelPolicy(true);
        executor.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        executor.allowCoreThreadTimeOut(true);
    }

    public static ThreadFactory daemonThreads(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public long epochMillis() {
        return System.currentTimeMillis();
    }

    @Override
    public Registration schedule(long delayNanos, Runnable task) {
        Future<?> future = executor.schedule(() -> runAloud(task), delayNanos, TimeUnit.NANOSECONDS);
        return () -> future.cancel(false);
    }

    /** The executor would keep a failure to itself. */
    private static void runAloud(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | LinkageError e) {
            Thread thread = Thread.currentThread();
            Objects.requireNonNull(thread.getUncaughtExceptionHandler()).uncaughtException(thread, e);
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.transport.LinkState;

/** A simulated device, which is a bus node of its own. Its state is guarded by its bus's lock. */
@NonNullByDefault
abstract class Device {
    final String name;
    final Bus bus;

    private final Consumer<String> narrator;

    Device(String name, Bus bus, Consumer<String> narrator) {
        this.name = name;
        this.bus = bus;
        this.narrator = narrator;
    }

    /** Begins to listen and report. It is called once, under the bus lock. */
    abstract void powerOn();

    final void say(String news) {
        narrator.accept(String.format("  %-19s %s", name, news));
    }

    final void send(String topic, String value) {
        try {
            bus.publish(Publication.of(topic, value));
        } catch (RefusedException e) {
            // The bus is stopping.
        }
    }

    /** Takes what other nodes write to the topic, but not their answers to requests. */
    final void listen(String topic, Consumer<String> action) {
        bus.subscribe(new TopicFilter(topic), message -> {
            if (message.kind() == Message.Kind.LIVE) {
                action.accept(new String(message.payload(), UTF_8).strip().toUpperCase(Locale.ROOT));
            }
        });
    }

    final void answer(String topic, Supplier<String> value) {
        bus.serve(topic, () -> value.get().getBytes(UTF_8));
    }

    /** Runs the task now and then again and again, until the bus stops. */
    final void every(long millis, Runnable task) {
        task.run();
        bus.scheduler().schedule(TimeUnit.MILLISECONDS.toNanos(millis), () -> {
            if (bus.link() instanceof LinkState.Up) {
                every(millis, task);
            }
        });
    }

    /** Swings between -1 and 1 once in so many seconds. */
    final double wave(double seconds) {
        return Math.sin(bus.scheduler().epochMillis() / 1000.0 * 2 * Math.PI / seconds);
    }
}

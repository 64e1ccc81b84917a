/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.Watchdog;
import org.openhab.binding.mqttudp.internal.channel.Conversions.Transformation;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** Whether a device is there, from its availability topic and from its silence: UDP's stand-in for a last will. */
@NonNullByDefault
public final class Liveness {

    /** What is known of the device. */
    public enum Status {
        UNKNOWN,
        ALIVE,
        /** It said so itself, so only its word ends this. */
        UNAVAILABLE,
        SILENT
    }

    private final String name;
    private final ChannelEnvironment environment;
    private final Runnable onChange;
    private final UpdateGate.Inlet inlet;
    private final @Nullable TopicFilter topic;
    private final Marker available;
    private final Marker notAvailable;
    private final @Nullable TransformQueue transforms;
    private final Duration timeout;
    private final Watchdog silence;
    private Registration subscription = Registration.NONE;
    private volatile Status status;

    /** @param onChange runs on the gate's thread */
    public Liveness(String name, Parameters parameters, ChannelEnvironment environment, Runnable onChange)
            throws SettingException {
        this.name = name;
        this.environment = environment;
        this.onChange = onChange;
        inlet = environment.gate.newInlet(name);
        topic = parameters.filter("availabilityTopic");
        available = Marker.of(parameters.text("payloadAvailable", "ON"));
        notAvailable = Marker.of(parameters.text("payloadNotAvailable", "OFF"));
        if (available.matches(notAvailable.text())) {
            throw new SettingException("payloadAvailable and payloadNotAvailable are the same");
        }
        Transformation transformation = environment.conversions.transformation(parameters, "transformationPattern");
        transforms = transformation == null
                ? null
                : new TransformQueue(
                        name, environment, transformation, true, (arrival, text) -> read(arrival.message(), text));
        timeout = parameters.seconds("timeout");
        silence = new Watchdog(environment.bus.scheduler(), timeout, this::fellSilent);
        status = initialStatus();
    }

    public Status status() {
        return status;
    }

    public Duration timeout() {
        return timeout;
    }

    public void start() {
        TopicFilter filter = topic;
        if (filter != null) {
            subscription = environment.bus.subscribe(filter, this::accept);
        }
    }

    /** Call it whenever the bus comes up: what was known before may have changed unheard. */
    public void restart() {
        TopicFilter filter = topic;
        synchronized (environment.bus) {
            status = initialStatus();
            silence.feed();
            if (filter != null && !filter.hasWildcard()) {
                environment.bus.requestState(filter.text());
            }
        }
    }

    public void stop() {
        TransformQueue queue = transforms;
        synchronized (environment.bus) {
            subscription.close();
            silence.stop();
            inlet.close();
            if (queue != null) {
                queue.stop();
            }
        }
    }

    /** Call it under the bus lock. */
    public void signOfLife() {
        silence.feed();
        if (status != Status.UNAVAILABLE) {
            change(Status.ALIVE);
        }
    }

    private Status initialStatus() {
        return topic == null && timeout.isZero() ? Status.ALIVE : Status.UNKNOWN;
    }

    private void accept(Message message) {
        TransformQueue queue = transforms;
        try {
            String text = PayloadReader.text(message.payload());
            if (queue == null) {
                read(message, text);
            } else {
                Origin origin = new Origin(environment.bus, message.topic(), name, null);
                queue.add(
                        new Arrival(message, origin, environment.bus.scheduler().nanoTime(), 0), text);
            }
        } catch (ValueException e) {
            read(message, new String(message.payload(), UTF_8));
        }
    }

    private boolean read(Message message, String text) {
        if (available.matches(text.strip())) {
            silence.feed();
            change(Status.ALIVE);
        } else if (notAvailable.matches(text.strip())) {
            change(Status.UNAVAILABLE);
        } else {
            environment
                    .bus
                    .ledger()
                    .drop(
                            DropReason.UNREADABLE,
                            name,
                            () -> name + ": " + Printable.quote(text) + " on "
                                    + Printable.quote(message.topic())
                                    + " is neither payloadAvailable nor payloadNotAvailable."
                                    + " Set those to what the device sends");
            return false;
        }
        return true;
    }

    private void fellSilent() {
        if (status != Status.UNAVAILABLE) {
            change(Status.SILENT);
        }
    }

    private void change(Status next) {
        if (status != next) {
            status = next;
            inlet.offerState(onChange);
        }
    }
}

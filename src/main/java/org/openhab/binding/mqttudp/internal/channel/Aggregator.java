/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Decimals;
import org.openhab.binding.mqttudp.internal.bus.Fingerprints;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.Scheduler;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;

/** Makes one number of the latest readings of several sensors. Use it under the bus lock. */
@NonNullByDefault
final class Aggregator {
    private static final int MAX_SENSORS = 1_024;
    private static final Duration DEFAULT_LIFETIME = Duration.ofSeconds(300);
    private static final MathContext PRECISION = new MathContext(12);

    /** How the readings are combined. */
    enum Function {
        NONE,
        MEAN,
        MEDIAN,
        MIN,
        MAX
    }

    private record Sensor(@Nullable InetAddress address, String topic) {}

    private record Reading(BigDecimal number, long at) {}

    private final Function function;
    private final long lifetime;
    private final Scheduler scheduler;
    private final Conversions conversions;
    private final Consumer<Value> onDropOut;
    /** The sensor heard longest ago comes first. */
    private final Map<Sensor, Reading> readings = new LinkedHashMap<>();

    private final List<BigDecimal> sorted = new ArrayList<>();
    private BigDecimal sum = BigDecimal.ZERO;
    private String unit = "";
    private @Nullable Registration timer;

    /** @param onDropOut gets the new result when a sensor has been silent for too long */
    Aggregator(ChannelSettings settings, ChannelEnvironment environment, Consumer<Value> onDropOut) {
        function = settings.aggregate;
        lifetime = (settings.expireAfter.isZero() ? DEFAULT_LIFETIME : settings.expireAfter).toNanos();
        scheduler = environment.bus.scheduler();
        conversions = environment.conversions;
        this.onDropOut = onDropOut;
    }

    /** Takes a sensor's reading, or its word that it has none, and gives the new result. */
    Value add(Message message, Value value) throws ValueException {
        InetSocketAddress sender = message.sender();
        Sensor sensor = new Sensor(sender == null ? null : sender.getAddress(), Fingerprints.key(message.topic()));
        if (message.kind() == Message.Kind.ANSWER && !readings.containsKey(sensor)) {
            return readings.isEmpty() ? value : result(); // It may only repeat a sensor that is counted already.
        }
        BigDecimal number = value instanceof Amount amount ? inCommonUnit(amount) : null;
        remove(sensor);
        if (number != null) {
            if (readings.size() == MAX_SENSORS) {
                remove(readings.keySet().iterator().next());
            }
            readings.put(sensor, new Reading(number, scheduler.nanoTime()));
            int index = Collections.binarySearch(sorted, number);
            sorted.add(index < 0 ? -index - 1 : index, number);
            sum = sum.add(number);
            if (timer == null) {
                timer = scheduler.schedule(lifetime, this::dropSilentSensors);
            }
        }
        return readings.isEmpty() ? value : result();
    }

    void stop() {
        Registration running = timer;
        if (running != null) {
            running.close();
        }
    }

    private BigDecimal inCommonUnit(Amount amount) throws ValueException {
        if (readings.isEmpty() || unit.isEmpty()) {
            unit = amount.unit();
        }
        BigDecimal number = amount.unit().isEmpty() || amount.unit().equals(unit)
                ? amount.number()
                : conversions.convert(amount, unit);
        if (number == null) {
            throw new ValueException("cannot be converted to " + unit + ", the unit of the other sensors");
        }
        return number;
    }

    private void remove(Sensor sensor) {
        Reading reading = readings.remove(sensor);
        if (reading != null) {
            sorted.remove(Collections.binarySearch(sorted, reading.number()));
            sum = sum.subtract(reading.number());
        }
    }

    private void dropSilentSensors() {
        timer = null;
        int before = readings.size();
        while (!readings.isEmpty() && timer == null) {
            Map.Entry<Sensor, Reading> oldest = readings.entrySet().iterator().next();
            long left = oldest.getValue().at() + lifetime - scheduler.nanoTime();
            if (left > 0) {
                timer = scheduler.schedule(left, this::dropSilentSensors);
            } else {
                remove(oldest.getKey());
            }
        }
        if (readings.size() < before) {
            onDropOut.accept(readings.isEmpty() ? Value.Word.UNDEF : result());
        }
    }

    private Value result() {
        int count = sorted.size();
        BigDecimal number = switch (function) {
            case MIN -> sorted.get(0);
            case MAX -> sorted.get(count - 1);
            case MEDIAN ->
                sorted.get((count - 1) / 2).add(sorted.get(count / 2)).divide(BigDecimal.valueOf(2));
            case MEAN, NONE -> sum.divide(BigDecimal.valueOf(count), PRECISION);
        };
        return new Amount(new BigDecimal(Decimals.format(number)), unit);
    }
}

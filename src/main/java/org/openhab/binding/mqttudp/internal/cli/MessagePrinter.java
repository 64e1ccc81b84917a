/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.bus.Message;
import org.openhab.binding.mqttudp.internal.bus.Subscriber;
import org.openhab.binding.mqttudp.internal.protocol.Utf8;
import org.openhab.binding.mqttudp.internal.viewer.Endpoints;

import com.google.gson.JsonObject;
import picocli.CommandLine.Option;

/** Prints messages on the command's own thread, so that a slow reader never holds up the bus. */
@NonNullByDefault
final class MessagePrinter {
    private static final int MAX_WAITING_BYTES = 64 << 20;
    private static final int BYTES_PER_MESSAGE = 200;

    private record Heard(long atMillis, Message message) {}

    @Option(
            names = {"-v", "--verbose"},
            description = "Print the topic before each value.")
    boolean verbose;

    @Option(
            names = "--json",
            description = "Print a JSON object a line: time, from, topic, qos, payload or payloadHex.")
    boolean json;

    private final BlockingQueue<Heard> waiting = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(MAX_WAITING_BYTES);

    Subscriber subscriberOn(Bus bus) {
        return message -> {
            if (room.tryAcquire(weight(message))) {
                waiting.add(new Heard(bus.scheduler().epochMillis(), message));
            } else {
                bus.ledger().drop(DropReason.OVERLOAD, this, () -> "Messages are lost: the output is read too slowly");
            }
        };
    }

    /** Prints until the count or the time is reached (zero is never) or the reader goes; gives the count reached. */
    long printUntil(int count, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + (patience.isZero() ? Long.MAX_VALUE : patience.toNanos());
        long printed = 0;
        while (count == 0 || printed < count) {
            long left = deadline - System.nanoTime();
            Heard heard = left > 0 ? waiting.poll(left, TimeUnit.NANOSECONDS) : null;
            if (heard == null) {
                break;
            }
            room.release(weight(heard.message()));
            Terminal.print(json ? toJson(heard) : toText(heard.message()));
            printed++;
            if ((waiting.isEmpty() || printed % 1024 == 0) && !Terminal.flush()) {
                return Math.max(printed, count);
            }
        }
        Terminal.flush();
        return printed;
    }

    private static int weight(Message message) {
        return BYTES_PER_MESSAGE + message.topic().length() + message.payload().length;
    }

    private String toText(Message message) {
        String text = Utf8.decode(message.payload());
        return (verbose ? message.topic() + " " : "")
                + (text == null ? HexFormat.of().withPrefix("\\x").formatHex(message.payload()) : text);
    }

    private static String toJson(Heard heard) {
        Message message = heard.message();
        InetSocketAddress sender = message.sender();
        String text = Utf8.decode(message.payload());
        JsonObject line = new JsonObject();
        line.addProperty("time", Instant.ofEpochMilli(heard.atMillis()).toString());
        line.addProperty("from", sender == null ? "" : Endpoints.text(sender));
        line.addProperty("topic", message.topic());
        line.addProperty("qos", message.qos());
        if (text == null) {
            line.addProperty("payloadHex", HexFormat.of().formatHex(message.payload()));
        } else {
            line.addProperty("payload", text);
        }
        return line.toString();
    }
}

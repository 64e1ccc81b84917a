/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Everyone in this node who listens to the bus. One that fails does not keep a message from the others. */
@NonNullByDefault
final class Audience {
    private record Delivery(
            Message message,
            Subscriber[] subscribers,
            @Nullable Subscriber author) {}

    final Router router;

    private final Ledger ledger;
    private final Queue<Delivery> pending = new ArrayDeque<>();
    private boolean flushing;
    private Observer[] observers = {};

    Audience(Router router, Ledger ledger) {
        this.router = router;
        this.ledger = ledger;
    }

    void add(Observer observer) {
        observers = Stream.concat(Stream.of(observers), Stream.of(observer)).toArray(Observer[]::new);
    }

    void remove(Observer observer) {
        observers = Stream.of(observers).filter(other -> other != observer).toArray(Observer[]::new);
    }

    boolean isObserved() {
        return observers.length > 0;
    }

    void tell(Consumer<Observer> event) {
        for (Observer observer : observers) {
            try {
                event.accept(observer);
            } catch (RuntimeException e) {
                ledger.bug("observing the bus", e);
            }
        }
    }

    void enqueue(Message message, Subscriber[] subscribers, @Nullable Subscriber author) {
        pending.add(new Delivery(message, subscribers, author));
    }

    /** As {@link #enqueue} and {@link #flush}, but a message with none ahead of it never enters the queue. */
    void deliver(Message message, Subscriber[] subscribers) {
        if (flushing || !pending.isEmpty()) {
            enqueue(message, subscribers, null);
        } else {
            flushing = true;
            try {
                handOut(message, subscribers, null);
            } finally {
                flushing = false;
            }
        }
        flush();
    }

    /** What a subscriber publishes in response waits until all have had the message, so all see the same order. */
    void flush() {
        if (flushing) {
            return;
        }
        flushing = true;
        try {
            while (!pending.isEmpty()) {
                Delivery next = pending.remove();
                handOut(next.message(), next.subscribers(), next.author());
            }
        } finally {
            flushing = false;
        }
    }

    private void handOut(Message message, Subscriber[] subscribers, @Nullable Subscriber author) {
        for (Subscriber subscriber : subscribers) {
            if (subscriber != author) {
                try {
                    subscriber.accept(message);
                } catch (RuntimeException e) {
                    ledger.bug("delivering a message", e);
                }
            }
        }
    }
}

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

    final Router router = new Router();

    private final Ledger ledger;
    private final Queue<Delivery> pending = new ArrayDeque<>();
    private boolean flushing;
    private Observer[] observers = {};

    Audience(Ledger ledger) {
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

    /** What a subscriber publishes in response waits until all have had the message, so all see the same order. */
    void flush() {
        if (flushing) {
            return;
        }
        flushing = true;
        try {
            while (!pending.isEmpty()) {
                deliver(pending.remove());
            }
        } finally {
            flushing = false;
        }
    }

    private void deliver(Delivery delivery) {
        for (Subscriber subscriber : delivery.subscribers()) {
            if (subscriber != delivery.author()) {
                try {
                    subscriber.accept(delivery.message());
                } catch (RuntimeException e) {
                    ledger.bug("delivering a message", e);
                }
            }
        }
    }
}

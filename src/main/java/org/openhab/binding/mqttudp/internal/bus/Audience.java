/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.util.function.Consumer;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Everyone in this node who listens to the bus. One that fails does not keep a message from the others. */
@NonNullByDefault
final class Audience {
    final Router router = new Router();

    private final Ledger ledger;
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

    void deliver(Message message, Subscriber[] subscribers, @Nullable Subscriber author) {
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

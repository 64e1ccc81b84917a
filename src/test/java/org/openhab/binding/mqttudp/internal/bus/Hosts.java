/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openhab.binding.mqttudp.internal.testing.Namespace;

/** Makes network namespaces and buses in them, and removes them after the test. */
final class Hosts implements AfterEachCallback {
    private final Deque<AutoCloseable> toClose = new ArrayDeque<>();

    Namespace add() throws IOException {
        Namespace host = new Namespace();
        toClose.push(host);
        return host;
    }

    RemoteBus busOn(Namespace host, String... settings) throws IOException {
        RemoteBus bus = new RemoteBus(host);
        toClose.push(bus);
        bus.start(settings);
        return bus;
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!toClose.isEmpty()) {
            toClose.pop().close();
        }
    }
}

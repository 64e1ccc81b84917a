/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

import com.hivemq.configuration.service.InternalConfigurations;
import com.hivemq.embedded.EmbeddedHiveMQ;

/** HiveMQ Community Edition on loopback, started once for all tests. Each test keeps to a topic prefix of its own. */
public final class EmbeddedBroker {
    private static int port;

    private EmbeddedBroker() {}

    public static synchronized int port() {
        if (port == 0) {
            try {
                port = start(Files.createTempDirectory(Path.of("target"), "hivemq"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return port;
    }

    private static int start(Path home) throws IOException {
        int free = TcpProxy.freePort();
        // By default it listens on all addresses and sends usage statistics.
        Files.writeString(home.resolve("config.xml"), """
                <?xml version="1.0"?>
                <hivemq>
                  <listeners>
                    <tcp-listener><port>%d</port><bind-address>127.0.0.1</bind-address></tcp-listener>
                  </listeners>
                  <anonymous-usage-statistics><enabled>false</enabled></anonymous-usage-statistics>
                  <persistence><mode>in-memory</mode></persistence>
                </hivemq>
                """.formatted(free));
        InternalConfigurations.AUTH_DENY_UNAUTHENTICATED_CONNECTIONS.set(false);
        EmbeddedHiveMQ.builder()
                .withConfigurationFolder(home)
                .withDataFolder(Files.createDirectory(home.resolve("data")))
                .withExtensionsFolder(Files.createDirectory(home.resolve("extensions")))
                .withoutLoggingBootstrap()
                .build()
                .start()
                .join();
        return free;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Mosquitto process on loopback. The test is skipped where it is not installed. */
public final class Mosquitto implements AutoCloseable {
    public final int port = TcpProxy.freePort();

    private final Path configuration;
    private final Path log;
    private Process process;

    /** @param lines more configuration, which follows an anonymous listener on {@link #port} */
    public Mosquitto(Path directory, String... lines) {
        configuration = directory.resolve("mosquitto-" + port + ".conf");
        log = directory.resolve("mosquitto-" + port + ".log");
        try {
            Files.writeString(
                    configuration, """
                    user %s
                    allow_anonymous true
                    set_tcp_nodelay true
                    listener %d 127.0.0.1
                    %s
                    """.formatted(System.getProperty("user.name"), port, String.join("\n", lines)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        start();
    }

    /** Starts it again after {@link #close()}, with nothing retained. */
    public void start() {
        try {
            process = new ProcessBuilder(Programs.find("mosquitto"), "-c", configuration.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Patience.until(() -> !process.isAlive() || log().contains(" running"));
        assertThat(process.isAlive()).as(this::log).isTrue();
    }

    public String url() {
        return "tcp://127.0.0.1:" + port;
    }

    public String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

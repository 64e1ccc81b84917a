/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;

/** A Linux network namespace with only loopback in it, as a host for tests. It vanishes with the test's process. */
public final class Namespace implements AutoCloseable {
    private final Process holder;

    /** Skips the test where namespaces cannot be made. */
    public Namespace() throws IOException {
        holder = hold();
        assumeTrue(holder != null, "Needs Linux, root, unshare, nsenter and iproute2");
    }

    private static Process hold() {
        try {
            Process process = new ProcessBuilder(
                            "unshare",
                            "--net",
                            "sh",
                            "-c",
                            "command -v nsenter >/dev/null && ip link set lo up && echo ready && exec cat")
                    .start();
            return "ready".equals(process.inputReader().readLine()) ? process : null;
        } catch (IOException noUnshare) {
            return null;
        }
    }

    /** Lays a cable to another host. Both ends get this name, and are up. */
    public void connect(String name, String address, Namespace other, String otherAddress) throws IOException {
        run("ip link add name " + name + " type veth peer name " + name + " netns " + other.holder.pid());
        configure(name, address);
        other.configure(name, otherAddress);
    }

    private void configure(String name, String address) throws IOException {
        run("ip address add " + address + " broadcast + dev " + name + " && ip link set dev " + name + " up");
    }

    public void run(String script) throws IOException {
        Process shell = command("sh", "-c", script).redirectErrorStream(true).start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.onExit().join().exitValue())
                .as("%s: %s", script, output)
                .isZero();
    }

    public ProcessBuilder command(String... words) {
        ProcessBuilder command = new ProcessBuilder("nsenter", "--net", "--target=" + holder.pid());
        command.command().addAll(List.of(words));
        return command;
    }

    @Override
    public void close() {
        holder.destroy();
    }
}

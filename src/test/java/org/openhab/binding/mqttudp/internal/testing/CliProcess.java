/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;

/** The built command-line jar in a process of its own, for {@code *IT} tests. Closing it ends the process. */
public final class CliProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Process process;
    private final List<String> output = Collections.synchronizedList(new ArrayList<>());
    private final List<String> errors = Collections.synchronizedList(new ArrayList<>());
    private final List<Thread> readers = new ArrayList<>();

    /** For a command that needs its own environment or input; see {@link #command}. */
    public CliProcess(ProcessBuilder command) {
        try {
            process = command.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        collect(process.getInputStream(), output);
        collect(process.getErrorStream(), errors);
    }

    /** Starts a command on a loopback bus with this port. */
    public static CliProcess start(int port, String... arguments) {
        return new CliProcess(command(port, arguments));
    }

    /** Runs a command on a loopback bus with this port to its end. */
    public static CliProcess run(int port, String... arguments) {
        CliProcess cli = start(port, arguments);
        cli.awaitExit();
        return cli;
    }

    public static ProcessBuilder command(int port, String... arguments) {
        ProcessBuilder command = bareCommand(arguments);
        command.command().addAll(List.of("--port=" + port, "--destination=" + Loopback.BROADCAST));
        return command;
    }

    /** Names no destination: only for what sends nothing, or keeps to loopback by itself. */
    public static ProcessBuilder bareCommand(String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-jar",
                System.getProperty("cli.jar")));
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().keySet().removeAll(List.of("MQTTUDP_KEY", "JAVA_TOOL_OPTIONS"));
        command.environment().put("LC_ALL", "C.UTF-8");
        return command;
    }

    /** The lines of standard output so far. */
    public List<String> output() {
        return List.copyOf(output);
    }

    /** The lines of standard error so far. */
    public List<String> errors() {
        return List.copyOf(errors);
    }

    /** Waits for the line on standard error that a long-running command prints when it is ready. */
    public CliProcess awaitReady() {
        awaitError("");
        assertThat(errors().get(0)).doesNotStartWith("mqttudp:");
        return this;
    }

    /** Waits for a line of standard output that holds the text, and gives it. */
    public String awaitOutput(String text) {
        return awaitLine(output, text);
    }

    public String awaitError(String text) {
        return awaitLine(errors, text);
    }

    /** Writes all of standard input, and closes it. */
    public CliProcess input(byte[] bytes) {
        try (OutputStream input = process.getOutputStream()) {
            input.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Waits for the end of the process and of its output, and gives the exit status. */
    public int awaitExit() {
        try {
            if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                close();
                throw new AssertionError("The command did not end: " + errors());
            }
            for (Thread reader : readers) {
                reader.join(PATIENCE.toMillis());
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Sends TERM, which Java treats as it does Ctrl-C; a build in the background may ignore INT. Gives the status. */
    public int terminate() {
        process.toHandle().destroy();
        return awaitExit();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private String awaitLine(List<String> lines, String text) {
        Supplier<Optional<String>> found = () ->
                List.copyOf(lines).stream().filter(line -> line.contains(text)).findFirst();
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> found.get().isPresent() || readers.stream().noneMatch(Thread::isAlive));
        return found.get().orElseThrow(() -> new AssertionError("No '" + text + "' in " + output() + errors()));
    }

    private void collect(InputStream stream, List<String> lines) {
        Thread reader = SystemScheduler.daemonThreads("test-cli").newThread(() -> {
            try (BufferedReader text = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
                text.lines().forEach(lines::add);
            } catch (IOException | UncheckedIOException e) {
                // The process was ended.
            }
        });
        readers.add(reader);
        reader.start();
    }
}

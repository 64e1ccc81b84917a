/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real openHAB distribution: unpacks it, and starts and stops its process. */
public final class OpenHab {
    public static final String USER = "tester";
    public static final String PASSWORD = "loopback-only";
    public static final URI ADDRESS = URI.create("http://127.0.0.1:8080");

    private static final Duration START_TIME = Duration.ofMinutes(6);
    private static final int FIRST_START_ATTEMPTS = 3;
    private static final String LOG = "userdata/logs/openhab.log";

    public final Path home;
    private final Path archive;
    private final String javaHome;
    private final String javaOptions;
    private volatile Process process;
    private String earlierLog = "";

    public OpenHab(Path archive, Path home, String javaHome, String javaOptions) {
        this.archive = archive;
        this.home = home;
        this.javaHome = javaHome;
        this.javaOptions = javaOptions;
        Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
    }

    /** Unpacks it afresh, lets the caller put files in, and starts it. */
    public void install(Consumer<OpenHab> setUp) {
        // Karaf's first boot races with itself on a busy machine, and may come up without REST.
        for (int attempt = 1; ; attempt++) {
            run("", "rm", "-rf", home.toString());
            run("", "mkdir", "-p", home.toString());
            run("", "tar", "xzf", archive.toString(), "-C", home.toString());
            setUp.accept(this);
            start();
            if (restAnswers()
                    && read("userdata/etc/org.apache.felix.fileinstall-deploy.cfg")
                            .contains("felix.fileinstall.dir")) {
                return;
            }
            kill();
            assertThat(attempt).as("first starts; see " + home).isLessThan(FIRST_START_ATTEMPTS);
        }
    }

    public void start() {
        // openHAB begins a new log at each start.
        earlierLog = log();
        delete(LOG);
        int logged = earlierLog.length();
        ProcessBuilder builder = command("./start.sh", "server").directory(home.toFile());
        builder.environment().put("EXTRA_JAVA_OPTS", javaOptions);
        builder.environment().put("OPENHAB_HTTP_ADDRESS", ADDRESS.getHost());
        process = unchecked(builder.redirectOutput(home.resolve("console.log").toFile())::start);
        await("openHAB's start in " + home)
                .atMost(START_TIME)
                .pollInterval(Duration.ofMillis(500))
                .failFast("openHAB ended; see console.log in " + home, () -> !process.isAlive())
                .until(() -> log().indexOf("Rule engine started", logged) >= 0);
    }

    private static boolean restAnswers() {
        try {
            await().atMost(Duration.ofSeconds(45))
                    .ignoreExceptions()
                    .until(() -> new Rest("").get("/").isJsonObject());
            return true;
        } catch (org.awaitility.core.ConditionTimeoutException e) {
            return false;
        }
    }

    /** Shuts it down in order, so that it stores what it holds. */
    public void stop() {
        jvm().destroy();
        unchecked(() -> process.waitFor(2, TimeUnit.MINUTES));
        kill();
    }

    public void kill() {
        Process running = process;
        if (running != null) {
            List<ProcessHandle> all = Stream.concat(Stream.of(running.toHandle()), running.descendants())
                    .toList();
            all.forEach(ProcessHandle::destroyForcibly);
            running.onExit().join();
        }
    }

    /** The Java process, which the start script may or may not have become. */
    public ProcessHandle jvm() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .filter(each -> each.info().command().orElse("").endsWith("/java"))
                .findFirst()
                .orElseThrow();
    }

    /** Runs one of the JDK's diagnostic commands in openHAB's JVM. */
    public String diagnose(String command) {
        return run("", javaHome + "/bin/jcmd", String.valueOf(jvm().pid()), command);
    }

    /** Runs console commands, and gives what they printed. */
    public String console(String... commands) {
        String client = home.resolve("runtime/bin/client").toString();
        return run(String.join("\n", commands) + "\n", client, "-b", "-u", "openhab", "-p", "habopen");
    }

    public int majorVersion() {
        Matcher version =
                Pattern.compile("openhab-core\\s*:\\s*(\\d+)").matcher(read("userdata/etc/version.properties"));
        assertThat(version.find()).isTrue();
        return Integer.parseInt(version.group(1));
    }

    public String log() {
        return earlierLog + read(LOG);
    }

    /** Empty if there is no such file. */
    public String read(String file) {
        Path path = home.resolve(file);
        return Files.exists(path) ? new String(unchecked(() -> Files.readAllBytes(path)), UTF_8) : "";
    }

    public void write(String file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** In one step, so that openHAB never reads half a file. */
    public void write(String file, byte[] content) {
        Path path = home.resolve(file);
        unchecked(() -> Files.createDirectories(path.getParent()));
        unchecked(
                () -> Files.move(Files.write(home.resolve("incoming"), content), path, StandardCopyOption.ATOMIC_MOVE));
    }

    public void copy(Path source, String file) {
        write(file, unchecked(() -> Files.readAllBytes(source)));
    }

    public void delete(String file) {
        unchecked(() -> Files.deleteIfExists(home.resolve(file)));
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        // A packaged openHAB on the same machine sets these, and its folders must stay untouched.
        builder.environment().keySet().removeIf(name -> name.startsWith("OPENHAB_"));
        builder.environment().put("JAVA_HOME", javaHome);
        builder.environment().merge("PATH", javaHome + "/bin", (path, java) -> java + File.pathSeparator + path);
        return builder;
    }

    private String run(String input, String... words) {
        return unchecked(() -> {
            Process child = command(Stream.concat(Stream.of("timeout", "120"), Stream.of(words))
                            .toArray(String[]::new))
                    .start();
            try (OutputStream in = child.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String output = new String(child.getInputStream().readAllBytes(), UTF_8);
            assertThat(child.waitFor()).as(words[0] + ": " + output).isZero();
            return output;
        });
    }

    static <T> T unchecked(Callable<T> action) {
        try {
            return action.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.gateway.testing.Mosquitto;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.Figures;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;

import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.Mqtt3Client;

/** The command-line jar, as a user starts it, on a job and on one ten times as large.  */
class CommandBench {
    /** Messages under way; few enough for no buffer to overflow. */
    private static final int WINDOW = 500;

    private static final int STARTS = 9;

    private interface Job {
        /** Starts a command, and gives the work to time. */
        Work prepare(int size) throws Exception;
    }

    private interface Work {
        void run() throws Exception;
    }

    private interface Step {
        void send(int index) throws Exception;
    }

    private final int port = Loopback.freePort();
    private final Bus bus = Loopback.startBus(port, new RecordingLog(), "sendRate=0");
    private final Semaphore arrivals = new Semaphore(0);
    private final Random random = new Random();
    private Process command;

    @AfterEach
    void stop() {
        bus.stop();
        if (command != null) {
            command.destroyForcibly().onExit().join();
        }
    }

    @Test
    void startUp() throws Exception {
        double[][] millis = new double[3][STARTS];
        for (int i = 0; i < STARTS; i++) {
            millis[0][i] = timeToEnd(Jvm.command("-version"));
            millis[1][i] = timeToEnd(cli("pub", "-t", "hall/light", "-m", "ON"));
            millis[2][i] = timeToEnd(cli("--help"));
        }
        double java = Figures.median(Arrays.stream(millis[0]));
        Figures.cost("start-pub-vs-java", Figures.median(Arrays.stream(millis[1])), java, "ms");
        Figures.cost("start-help-vs-java", Figures.median(Arrays.stream(millis[2])), java, "ms");
    }

    @Test
    void pub() throws Exception {
        bus.subscribe(new TopicFilter("meter"), message -> arrivals.release());
        compare("pub", 50_000, size -> lines(size));
        compare("pub-qos", 2_000, size -> lines(size, "-q", "1"));
    }

    private Work lines(int size, String... more) throws Exception {
        ProcessBuilder pub = cli("pub", "-t", "meter", "-l");
        pub.command().addAll(List.of(more));
        command = pub.start();
        Writer input = command.outputWriter();
        input.append("first\n").flush();
        awaitArrivals(1);
        return () -> pump(size, index -> {
            input.write(value() + "\n");
            if (index % (WINDOW / 2) == 0 || index == size - 1) {
                input.flush();
            }
        });
    }

    @Test
    void sub() throws Exception {
        for (String form : List.of("verbose", "json")) {
            compare("sub-" + form, 50_000, size -> {
                start("Listening", "sub", "-t", "house/#", "--" + form);
                countOutput();
                return () -> pump(size, index -> publish(index % 1_000));
            });
        }
    }

    @Test
    void serve() throws Exception {
        bus.subscribe(new TopicFilter("house/#"), message -> arrivals.release());
        compare("serve", 1_000, size -> {
            Path file = Figures.directory().resolve("served.properties");
            Files.write(
                    file,
                    IntStream.range(0, size)
                            .mapToObj(i -> topic(i) + "=" + value())
                            .toList());
            start("Serving", "serve", file.toString());
            return () -> pump(size, index -> bus.request(new TopicFilter(topic(index))));
        });
    }

    /** The size is the number of topics. Each gets ten values, and then a page loads each of its views. */
    @Test
    void view() throws Exception {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        compare("view", 1_000, size -> {
            URI page = URI.create(start("Viewing", "view", "--http-port=0").replaceAll(".* ", ""));
            return () -> {
                for (int i = 0; i < 10 * size; i++) {
                    publish(i % size);
                    if (i % WINDOW == 0) {
                        call(http, page, "status");
                    }
                }
                for (String view : List.of("topics", "packets", "hosts")) {
                    call(http, page, view);
                }
            };
        });
    }

    private static void call(HttpClient http, URI page, String name) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(page.resolve("api/" + name))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{}"))
                .build();
        assertThat(http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode())
                .isEqualTo(200);
    }

    @Test
    void gateway() throws Exception {
        try (Mosquitto broker = new Mosquitto(Figures.directory())) {
            Mqtt3AsyncClient phone = Mqtt3Client.builder()
                    .serverHost("127.0.0.1")
                    .serverPort(broker.port)
                    .buildAsync();
            phone.connect().join();
            phone.subscribeWith()
                    .topicFilter("house/#")
                    .qos(MqttQos.AT_MOST_ONCE)
                    .callback(message -> arrivals.release())
                    .send()
                    .join();
            bus.subscribe(new TopicFilter("phone/#"), message -> arrivals.release());
            compare("gateway-out", 10_000, size -> through(broker, size, index -> publish(index % (size / 10))));
            compare(
                    "gateway-in",
                    10_000,
                    size -> through(
                            broker,
                            size,
                            index -> phone.publishWith()
                                    .topic("phone/" + index % (size / 10))
                                    .payload(value().getBytes(UTF_8))
                                    .send()));
            phone.disconnect().join();
        }
    }

    private Work through(Mosquitto broker, int size, Step step) throws Exception {
        start("forwarding", "gateway", "--broker=" + broker.url(), "--route=house/# out", "--route=phone/# in");
        return () -> pump(size, step);
    }

    private void compare(String name, int small, Job job) throws Exception {
        double[] large = measure(job, 10 * small);
        double[] base = measure(job, small);
        Figures.tenfold(name + "-time", large[0], base[0], "ms");
        Figures.tenfold(name + "-cpu", large[1], base[1], "ms");
        Figures.tenfold(name + "-heap", large[2], base[2], "MB");
    }

    private double[] measure(Job job, int size) throws Exception {
        Work work = job.prepare(size);
        double cpu = Jvm.cpuMillis(command);
        long start = System.nanoTime();
        work.run();
        double[] costs = {(System.nanoTime() - start) / 1e6, Jvm.cpuMillis(command) - cpu, Jvm.liveMegabytes(command)};
        command.toHandle().destroy();
        command.waitFor();
        return costs;
    }

    /** Sends as fast as they arrive, and waits for the last. */
    private void pump(int count, Step step) throws Exception {
        for (int i = 0; i < count; i++) {
            if (i >= WINDOW && i % (WINDOW / 5) == 0) {
                awaitArrivals(WINDOW / 5);
            }
            step.send(i);
        }
        awaitArrivals(WINDOW);
    }

    private void awaitArrivals(int count) throws InterruptedException {
        assertThat(arrivals.tryAcquire(count, 30, TimeUnit.SECONDS))
                .as("every message arrives")
                .isTrue();
    }

    /** Gives the line with which the command says that it is ready. */
    private String start(String ready, String... arguments) throws IOException {
        command = cli(arguments).start();
        return command.errorReader()
                .lines()
                .filter(line -> line.contains(ready))
                .findFirst()
                .orElseThrow();
    }

    private void countOutput() {
        BufferedReader output = command.inputReader();
        SystemScheduler.daemonThreads("output")
                .newThread(() -> output.lines().forEach(line -> arrivals.release()))
                .start();
    }

    private ProcessBuilder cli(String... arguments) {
        ProcessBuilder cli = Jvm.command("-jar", System.getProperty("cli.jar"));
        cli.command().addAll(List.of(arguments));
        if (!arguments[0].startsWith("-")) {
            cli.command().addAll(List.of("--port=" + port, "--destination=" + Loopback.BROADCAST, "--send-rate=0"));
        }
        return cli;
    }

    private static double timeToEnd(ProcessBuilder command) throws Exception {
        command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        assertThat(command.start().waitFor()).isZero();
        return (System.nanoTime() - start) / 1e6;
    }

    private void publish(int index) throws RefusedException {
        bus.publish(Publication.of(topic(index), value()));
    }

    private static String topic(int index) {
        return "house/device" + index + "/value";
    }

    private String value() {
        return String.valueOf(random.nextInt(1_000_000));
    }
}

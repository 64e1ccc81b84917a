/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.binding.mqttudp.internal.testing.Loopback;

/** Loads each example in the README and the manual that begins with a bridge, with the Items that follow it. */
class ManualIT extends DistributionTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```\\w*\n(.*?)^```");

    static Stream<Arguments> examples() throws IOException {
        List<Arguments> examples = new ArrayList<>();
        try (Stream<Path> pages = Stream.concat(
                Stream.of(Path.of("README.md")), Files.list(Path.of("doc")).sorted())) {
            for (Path page : pages.filter(Files::isRegularFile).toList()) {
                List<String> blocks = BLOCK.matcher(Files.readString(page))
                        .results()
                        .map(block -> block.group(1))
                        .toList();
                for (int i = 0; i < blocks.size(); i++) {
                    String next = i + 1 < blocks.size() && blocks.get(i + 1).matches("(?s)[A-Z].*channel=\"mqttudp:.*")
                            ? blocks.get(i + 1)
                            : "";
                    if (blocks.get(i).startsWith("Bridge ") || blocks.get(i).startsWith("version: 1")) {
                        examples.add(Arguments.of(page + " " + i, blocks.get(i), next));
                    }
                }
            }
        }
        return examples.stream();
    }

    @BeforeEach
    void makeLoopbackThePrimaryNetwork() {
        setBroadcastAddress(Loopback.BROADCAST);
    }

    @AfterEach
    void forgetIt() {
        setBroadcastAddress("");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void loadsWithNoFault(String name, String things, String items) {
        if (things.startsWith("version: 1")) {
            assumeTrue(openHab.majorVersion() >= 5, "YAML Things came with openHAB 5");
            write("conf/yaml/test.yaml", things);
            eventually(() -> assertThat(rest.get("/links").getAsJsonArray()).isNotEmpty());
            awaitStatus(THING, "ONLINE");
        } else {
            loadFiles(things, items.replaceAll("channel=\"(?!mqttudp:)[^\"]*\", ", ""));
        }

        eventually(() -> assertThat(statuses()).anyMatch(status -> status.equals("ONLINE")));
        assertThat(statuses()).noneMatch(status -> status.contains("Channel ") || status.contains("unknown parameter"));
        assertThat(statuses()).noneMatch(status -> status.contains("CONFIGURATION_ERROR") && !status.contains("File"));
        String loaded = rest.get("/things").toString();
        assertThat(rest.get("/links").getAsJsonArray())
                .extracting(link -> link.getAsJsonObject().get("channelUID").toString())
                .as("links, apart from those to channels that a node has yet to name")
                .allMatch(channel -> channel.contains(":node:") || loaded.contains(channel));
    }

    private List<String> statuses() {
        return rest.get("/things").getAsJsonArray().asList().stream()
                .map(thing -> Rest.statusText(thing.getAsJsonObject().getAsJsonObject("statusInfo")))
                .toList();
    }
}

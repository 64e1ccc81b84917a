/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyFileTest {
    @TempDir
    Path folder;

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("key"), content);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"größe 9", "größe 9\n", "größe 9\r\n", "größe 9\r", "\uFEFFgröße 9\r\n", "\n \ngröße 9\n\n"})
    void readsTheSameKeyHoweverItWasSaved(String content) throws Exception {
        assertThat(KeyFile.read(file(content.getBytes(UTF_8)))).isEqualTo("größe 9");
    }

    static Stream<Arguments> doubtful() {
        return Stream.of(
                Arguments.of("\n".getBytes(UTF_8), "is empty"),
                Arguments.of("secret \r\n".getBytes(UTF_8), "has a space"),
                Arguments.of("\u00a0secret".getBytes(UTF_8), "has a space"),
                Arguments.of("# the bus key\nsecret\n".getBytes(UTF_8), "has 2 lines"),
                Arguments.of("secret".getBytes(StandardCharsets.UTF_16), "not UTF-8"),
                Arguments.of("secret".getBytes(StandardCharsets.UTF_16LE), "not UTF-8"),
                Arguments.of("secret ö".getBytes(StandardCharsets.ISO_8859_1), "not UTF-8"),
                Arguments.of(new byte[5_000], "too large"));
    }

    @ParameterizedTest
    @MethodSource("doubtful")
    void namesTheCauseAndNotTheKey(byte[] content, String cause) throws IOException {
        Path file = file(content);
        assertThatThrownBy(() -> KeyFile.read(file)).hasMessageContaining(cause).hasMessageNotContaining("secret");
    }

    @Test
    void saysThatTheFileIsMissing() {
        assertThatThrownBy(() -> KeyFile.read(folder.resolve("none"))).hasMessageEndingWith("does not exist");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

class ServedFileTest {
    @TempDir
    Path folder;

    private Map<String, String> read(String text) throws IOException, SettingException {
        return ServedFile.read(Files.writeString(folder.resolve("served"), text), false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/b=21 °C",
                "\uFEFFa/b=21 °C\r\n",
                "# note\n\n  a/b = 21 °C \t\n",
                "a/b: 21 \\u00b0C",
                "a/b=21 \\\n   °C",
                "a/b=21 °C\ra/b=21 °C"
            })
    void readsAFileAsPeopleWriteIt(String text) throws Exception {
        assertThat(read(text)).isEqualTo(Map.of("a/b", "21 °C"));
    }

    @Test
    void keepsWhatIsEscapedOrPartOfAValue() throws Exception {
        assertThat(read("living\\ room/t=a=b c:d\nempty=\nspace=x\\ \npath=D:\\\\data"))
                .isEqualTo(Map.of("living room/t", "a=b c:d", "empty", "", "space", "x ", "path", "D:\\data"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            living room/t=5       | line 1: the topic would end at its first space or colon
            $SYS/conf/a:1/b/c=5   | line 1: the topic would end at its first space or colon
            a=1;a=2               | line 2: 'a' already has another value
            a=1;;[section]        | line 3: '[section]' does not have the form
            a/+=1                 | wildcard
            =1                    | it is empty
            a=D:\\data            | a backslash would be lost
            a=C:\\users           | hexadecimal
            ;                     | has no line
            """)
    void refusesWhatCouldBeMisread(String lines, String cause) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n'))).hasMessageContaining(cause);
    }

    @Test
    void refusesAtOnceWhatCouldNeverBeSent() {
        assertThatThrownBy(() -> read("a=" + "x".repeat(125))).hasMessageContaining("line 1", "126 bytes");
    }
}

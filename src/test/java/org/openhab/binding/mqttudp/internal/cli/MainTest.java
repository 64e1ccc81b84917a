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
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.transport.NetworkSettings;

import picocli.CommandLine;

class MainTest {
    static Stream<CommandLine> commands() {
        return below(Main.commandLine());
    }

    private static Stream<CommandLine> below(CommandLine parent) {
        return parent.getSubcommands().values().stream()
                .flatMap(command -> Stream.concat(Stream.of(command), below(command)));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasAnExampleAndItsOptionsAreInTheManual(CommandLine command) throws IOException {
        String name = command.getCommandSpec().qualifiedName();
        String manual = Files.readString(Path.of("doc", "command-line.md"));

        assertThat(command.getUsageMessage()).as(name).contains("Example").containsPattern("\n .*" + name);
        assertThat(command.getCommandSpec().options())
                .filteredOn(option -> !option.hidden())
                .allSatisfy(option -> assertThat(manual)
                        .as(name)
                        .containsAnyOf(Stream.of(option.names())
                                .map(each -> "`" + each)
                                .toArray(String[]::new)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--destination=192.0.2.255", "--destination=239.1.1.1", "--network-interface=eth0"})
    void theDemoKeepsToLoopback(String option) {
        DemoCommand demo = CommandLine.populateCommand(new DemoCommand(), option);

        assertThatThrownBy(demo::loopbackSettings)
                .isInstanceOf(SettingException.class)
                .hasMessageContaining("keeps to loopback");
    }

    @Test
    void theDemoAvoidsTheRealBusesPort() throws SettingException {
        NetworkSettings network = new DemoCommand().loopbackSettings().network();

        assertThat(network.port()).isEqualTo(18830);
        assertThat(network.networkInterface()).isEqualTo("127.0.0.1");
    }
}

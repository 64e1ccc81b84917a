/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.Decimals;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

class ChannelSettingsTest {
    private final ChannelNode node = new ChannelNode();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            switch  | qos=1                                | set topic
            trigger | qos=0                                | set stateTopic
            switch  | topic=hall/+                         | topic 'hall/+' holds a wildcard
            switch  | commandTopic=hall/#                  | commandTopic 'hall/#'
            switch  | stateTopic=hall/#/x                  | # must be the last level
            switch  | topic=t;qos=3                        | qos '3'
            switch  | topic=t;postCommand=maybe            | postCommand 'maybe'
            switch  | topic=t;on=1;off=1                   | off '1' is also the payload for on
            switch  | topic=t;aggregate=mean               | needs a number channel
            number  | topic=t;aggregate=average            | aggregate 'average' is not one of
            number  | topic=t;unit=parsec                  | unit 'parsec'
            number  | topic=t;min=5;max=1                  | min '5' is above max
            number  | topic=t;step=0                       | step '0'
            number  | topic=t;expireAfter=-1               | expireAfter '-1'
            number  | topic=t;formatBeforePublish=%d %     | formatBeforePublish
            number  | topic=t;formatBeforePublish=%s %s    | formatBeforePublish
            dimmer  | topic=t;min=100                      | min 100 is not below max 100
            color   | topic=t;colorMode=CMYK               | colorMode 'CMYK'
            rollershutter | topic=t;stopCommandTopic=a/+   | stopCommandTopic 'a/+'
            """)
    void aWrongSettingIsNamed(String type, String parameters, String message) {
        assertThatThrownBy(() -> node.settings(type, parameters.split(";")))
                .isInstanceOf(SettingException.class)
                .hasMessageContaining(message);
    }

    @Test
    void takesSettingsAsPeopleTypeThem() throws SettingException {
        ChannelSettings settings = node.settings(
                "number", "Topic= a/b ", "postCommand=TRUE ", "qos= 1.0", "aggregate=Median", "expireAfter=0,5");

        assertThat(List.of(
                        settings.commandTopic,
                        settings.postCommand,
                        settings.qos,
                        settings.aggregate,
                        settings.expireAfter))
                .isEqualTo(List.of("a/b", true, 1, Aggregator.Function.MEDIAN, Duration.ofMillis(500)));
    }

    @Test
    void aScaledDimmerStillRunsToAHundred() throws SettingException {
        Limits limits = node.settings("dimmer", "topic=t", "max=254").limits();

        assertThat(List.of(limits.min(), limits.max()))
                .extracting(Decimals::format)
                .containsExactly("0", "100");
    }
}

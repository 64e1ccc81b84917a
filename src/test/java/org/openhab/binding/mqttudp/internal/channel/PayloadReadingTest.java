/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;

/** Payloads as devices and people write them. */
class PayloadReadingTest {
    private final ChannelNode node = new ChannelNode();

    private Probe channel(String type, String parameters) {
        return node.channel(type, ("stateTopic=t;" + Objects.requireNonNullElse(parameters, "")).split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number   |                    | 12.4          | 12.4
            number   |                    | ' 3.0'        | 3
            number   |                    | '+7\r\n'      | 7
            number   |                    | -1.5E2        | -150
            number   |                    | −4            | -4
            number   |                    | 21,5          | 21.5
            number   |                    | 0,125         | 0.125
            number   |                    | .5            | 0.5
            number   |                    | nan           | UNDEF
            number   |                    | -NaN          | UNDEF
            number   |                    | ''            | NULL
            number   |                    | 21.5 °C       | 21.5 °C
            number   | unit=°C            | 21.5          | 21.5 °C
            number   | unit=°C            | 21,5°C        | 21.5 °C
            number   | unit=°C            | 21.5C         | 21.5 °C
            number   | unit=W             | 1.2 kW        | 1200 W
            number   | nullValue=-127     | -127.00       | NULL
            number   | nullValue=none     | NONE          | NULL
            dimmer   |                    | 40 %          | 40 %
            dimmer   | max=255            | 51            | 20 %
            dimmer   | min=10;max=20      | 15            | 50 %
            dimmer   | on=full            | FULL          | 100 %
            dimmer   |                    | off           | 0 %
            dimmer   | nullValue=255      | 255           | NULL
            switch   |                    | ' OFF '       | OFF
            switch   |                    | on            | ON
            switch   |                    | 1             | ON
            switch   |                    | 0             | OFF
            switch   |                    | True          | ON
            switch   |                    | false         | OFF
            switch   | on=0;off=1         | 0             | ON
            switch   | on=an;off=aus      | AUS           | OFF
            switch   | on=an;off=aus      | ON            | ON
            contact  |                    | open          | OPEN
            contact  | on=1;off=0         | 0             | CLOSED
            string   |                    | ' a b '       | ' a b '
            string   |                    | ''            | ''
            string   | allowedStates=a, b | ' B'          | b
            color    |                    | 120, 50, 75   | 120,50,75
            color    |                    | 360,50,75     | 0,50,75
            color    |                    | ON            | 0,0,10
            rollershutter |               | 30            | 30 %
            rollershutter | invert=true   | 30            | 70 %
            rollershutter | offState=shut | Shut          | 100 %
            rollershutter | on=open       | open          | 0 %
            player   | play=go            | GO            | PLAY
            location |                    | 52.5, 13.4    | 52.5,13.4,0
            location |                    | -33.9,151.2,5 | -33.9,151.2,5
            datetime | | 2027-01-31T18:30:00        | 2027-01-31T17:30:00Z
            datetime | | 2027-07-31 18:30           | 2027-07-31T16:30:00Z
            datetime | | 2027-01-31t18:30:00.5z     | 2027-01-31T18:30:00.500Z
            datetime | | 2027-01-31T18:30:00+03:00  | 2027-01-31T15:30:00Z
            datetime | | 2027-01-31T18:30:00+0300   | 2027-01-31T15:30:00Z
            datetime | | 2027-01-31                 | 2027-01-30T23:00:00Z
            datetime | | 1801420200                 | 2027-01-31T18:30:00Z
            datetime | | 1801420200250              | 2027-01-31T18:30:00.250Z
            """)
    void givesTheCleanResult(String type, String parameters, String payload, String state) {
        Probe probe = channel(type, parameters);

        node.hear("t", payload);
        node.hear("t", payload + "\0\0");

        assertThat(probe.events).containsExactly("state " + state, "state " + state);
        assertThat(node.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number   |                   | 1,234       | ambiguous
            number   |                   | 1 000       | not a number
            number   |                   | 12:30       | not a number
            number   |                   | warm        | not a number
            number   |                   | 1e999999999 | too large
            number   |                   | 3 parsecs   | unknown unit
            number   | unit=W            | 3 °C        | cannot be converted to W
            number   | max=10            | 11          | above max
            number   | min=0             | -1          | below min
            dimmer   | max=254           | 255         | outside 0 to 254
            switch   | on=an;off=aus     | 1           | is none of
            contact  |                   | 1           | is none of
            string   | allowedStates=a,b | c           | allowedStates
            color    |                   | 1,2         | three numbers
            color    |                   | 0,101,0     | outside 0 to 100
            rollershutter |              | 101         | outside 0 to 100
            location |                   | 91,0        | outside -90 to 90
            datetime |                   | 20270131    | ambiguous
            datetime |                   | 01/02/2027  | neither a date
            datetime |                   | 2027-02-30  | neither a date
            """)
    void leavesTheStateAloneAndReportsOnce(String type, String parameters, String payload, String cause) {
        Probe probe = channel(type, parameters);

        node.hear("t", payload, payload);

        assertThat(probe.events).isEmpty();
        assertThat(node.warnings()).singleElement().asString().contains("'" + payload + "' on 't'", cause);
        assertThat(node.dropped(DropReason.UNREADABLE)).isEqualTo(2);
    }

    @Test
    void everNewNonsenseIsReportedOnlyAFewTimes() {
        channel("number", "");

        IntStream.range(0, 1000).forEach(i -> node.hear("t", "x" + i));

        assertThat(node.warnings()).hasSize(5);
        assertThat(node.dropped(DropReason.UNREADABLE)).isEqualTo(1000);
    }

    @Test
    void anIgnoredValueMayBeANumber() {
        Probe probe = channel("number", "ignoreValue=-127");

        node.hear("t", "20", "-127.0");

        assertThat(probe.events).containsExactly("state 20");
        assertThat(node.warnings()).isEmpty();
    }

    @Test
    void anImageIsNeverAPage() {
        Probe probe = channel("image", "");

        node.hear("t", "GIF89a");
        assertThat(((Value.Picture) probe.latest).mimeType()).isEqualTo("image/gif");
        node.hear("t", "<html><script>");
        assertThat(((Value.Picture) probe.latest).mimeType()).isEqualTo("application/octet-stream");
    }

    @Test
    void aPublishTriggerFiltersAndNamesTheTopic() {
        Probe probe = node.channel("publishTrigger", "stateTopic=remote/+", "payload=press", "separator=#");

        node.hear("remote/1", "press\n", "hold", "press");

        assertThat(probe.events).containsExactly("trigger remote/1#press", "trigger remote/1#press");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

class RoutesTest {
    private static Routes routes(String... lines) throws SettingException {
        return Routes.parse(List.of(lines));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            home/#                         | home/fan          | home/fan          | false
            home/# BOTH                    | home              | home              | true
            topic home/+ both 1            | home/fan          | home/fan          | true
            topic both                     | topic             | topic             | true
            '# both 0 "" cabin/'           | fan               | cabin/fan         | true
            +/temp both 2 in/ out/         | in/den/temp       | out/den/temp      | true
            "" both 0 hall/light cmnd/Power | hall/light       | cmnd/Power        | true
            "z2m/Living room/#"	both       | z2m/Living room/a | z2m/Living room/a | true
            $SYS/conf/# both 0 "" cabin/   | $SYS/conf/a       | cabin/$SYS/conf/a | true
            """)
    void translates(String route, String onBus, String atBroker, boolean comesIn) throws SettingException {
        assertThat(routes(route).toBroker(onBus).topic()).isEqualTo(atBroker);
        assertThat(routes(route).toBus(atBroker)).isEqualTo(comesIn ? onBus : null);
    }

    @Test
    void dollarTopicsCrossOnlyWhenNamedAndHeartbeatsNever() throws SettingException {
        assertThat(routes("# both").toBroker("$SYS/clock")).isNull();
        assertThat(routes("# both 0 \"\" cabin/").toBus("cabin/$SYS/conf/a/node/name"))
                .isNull();
        assertThat(routes("# both 0 cabin/ \"\"").toBroker("cabin/$SYS/clock")).isNull();
        assertThat(routes("$SYS/# both").toBroker("$SYS/gateway/a/b")).isNull();
        assertThat(routes("$SYS/# both").toBus("$SYS/gateway/a/b")).isNull();
    }

    @Test
    void aPrefixAloneIsNoTopic() throws SettingException {
        assertThat(routes("# both 0 \"\" cabin/").toBus("cabin")).isNull();
        assertThat(routes("# both 0 \"\" cabin/").toBus("cabin/")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            home/#/a both       | # must be the last level
            home/# bidirectional | is not in, out or both
            a both, b in        | Give each route by itself
            home/# both 3       | is not 0, 1 or 2
            home/# both 0 a/    | it has one prefix
            a both 0 a/ b/ c/   | more words
            '# both 0 a b/'     | End the prefix with /
            a both 0 +/ b/      | holds a wildcard
            a both 0 “” b/      | straight double quotes
            "a both             | a double quote must enclose
            ""                  | it is empty
            $share/g/a in       | shared subscription
            """)
    void aWrongRouteIsNamedWithItsCause(String route, String cause) {
        assertThatThrownBy(() -> routes("fine/#", route))
                .hasMessageStartingWith("The route '" + route + "' is wrong: ")
                .hasMessageContaining(cause);
    }

    @Test
    void subscriptionsStayAsNarrowAsTheyCan() throws SettingException {
        assertThat(routes("a/# in", "a/b in 1", "c/+/x in", "c/d/+ both 2", "e in", "f/# out", "$SYS/# in")
                        .subscriptions())
                .hasToString("{a/#=1, c/+/+=2, e=0, $SYS/#=0}");
    }

    @Test
    void eachRoutedTopicMatchesExactlyOneSubscription() throws SettingException {
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            List<String> lines = Stream.generate(
                            () -> levels(random, "a", "b", "$", "+") + (random.nextInt(3) == 0 ? "/#" : "") + " in")
                    .limit(4)
                    .toList();
            Routes routes = Routes.parse(lines);
            Set<TopicFilter> filters = routes.subscriptions().keySet();
            for (int i = 0; i < 20; i++) {
                String topic = levels(random, "a", "b", "$");
                assertThat(filters.stream().filter(filter -> filter.matches(topic)))
                        .as("%s in %s", topic, lines)
                        .hasSizeBetween(routes.toBus(topic) == null ? 0 : 1, 1);
            }
        }
    }

    private static String levels(Random random, String... names) {
        return random.ints(1 + random.nextInt(3), 0, names.length)
                .mapToObj(i -> names[i])
                .collect(Collectors.joining("/"));
    }
}

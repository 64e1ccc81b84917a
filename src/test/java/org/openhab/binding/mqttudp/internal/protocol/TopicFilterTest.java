/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicFilterTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a/b    | a/b              | a a/ a/bc a/b/ A/b /a/b",
                "a/#    | a a/ a/b a/b/c   | ab b/a /a",
                "#      | a / a/b a/$b     | $SYS $SYS/a",
                "+      | a a$             | a/ /a $a",
                "a/+    | a/b a/ a/$b      | a a/b/c ab",
                "+/+    | a/b /a a/ /      | a a/b/c $SYS/a",
                "a/+/c  | a/b/c a//c       | a/c a/b/b/c a/b/cc",
                "+/#    | a a/b /          | $a $a/b",
                "a/+/#  | a/b a/ a/b/c     | a",
                "/#     | / /a             | a",
                "a/     | a/               | a a/b",
                "$SYS/# | $SYS $SYS/conf/a | SYS/a $SYSTEM",
                "$SYS/+ | $SYS/a           | $SYS"
            })
    void matchesByTheRulesOfMqtt(String text, String matching, String others) {
        TopicFilter filter = new TopicFilter(text);

        assertThat(matching.split(" ")).allMatch(filter::matches);
        assertThat(others.split(" ")).noneMatch(filter::matches);
    }

    @ParameterizedTest
    @CsvSource({
        "'', empty",
        "a#, whole level",
        "a/+b, whole level",
        "++, whole level",
        "a/#/b, last level",
        "'#/', last level"
    })
    void namesWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> new TopicFilter(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void keepsEmptyLevels() {
        assertThat(new TopicFilter("/a//").levels()).containsExactly("", "a", "", "");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequenceCheckTest {
    private final SequenceCheck check = new SequenceCheck();

    private String counts() {
        return check.expected() + " " + check.lost() + " " + check.reordered() + " " + check.duplicates();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # numbers,                expected lost reordered duplicates
            0 1 2 3,                  4 0 0 0
            500 501 504,              5 2 0 0
            0 2 1 3,                  4 0 1 0
            7 6 8,                    3 0 1 0
            0 1 1 0 2,                3 0 0 2
            0 100000 99999,           100001 99998 1 0
            0 200 0 1 2,              204 199 0 0
            4000 4001 17 18,          4 0 0 0
            4294967294 4294967295 0,  3 0 0 0
            5 2000000000 2000000001,  3 0 0 0
            """)
    void tellsLossFromReorderingCopiesAndRestarts(String numbers, String counts) {
        Stream.of(numbers.split(" ")).map(Long::valueOf).forEach(check::add);

        assertThat(counts()).isEqualTo(counts);
    }

    @Test
    void countsLossAtBothEndsOfAnAnnouncedRun() {
        check.expectFromZero();
        check.add(3);
        check.expectUpTo(9);
        check.add(8);

        assertThat(counts()).isEqualTo("10 8 1 0");
    }

    @Test
    void agreesWithAPlainSetOverALongNoisyRun() {
        Random random = new Random(7);
        Set<Long> distinct = new HashSet<>();
        long copies = 0;
        long late = 0;
        long highest = -1;
        check.expectFromZero();
        for (long sent = 0; sent < 200_000; sent += random.nextInt(3)) {
            long number = Math.max(0, sent - random.nextInt(20));
            check.add(number);
            if (!distinct.add(number)) {
                copies++;
            } else if (number < highest) {
                late++;
            }
            highest = Math.max(highest, number);
        }

        assertThat(counts())
                .isEqualTo((highest + 1) + " " + (highest + 1 - distinct.size()) + " " + late + " " + copies);
    }
}

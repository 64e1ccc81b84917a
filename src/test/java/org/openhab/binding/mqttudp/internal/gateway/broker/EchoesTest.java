/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.testing.ManualScheduler;

class EchoesTest {
    private static final Duration OVERDUE = Duration.ofNanos(Echoes.PATIENCE + 1);

    private final ManualScheduler clock = new ManualScheduler();
    private final Echoes echoes = new Echoes(clock);

    private static BrokerMessage light(String payload) {
        return new BrokerMessage("light", payload.getBytes(UTF_8), 0, false, "");
    }

    @Test
    void eachMessageExcusesOneEqualArrival() {
        echoes.expect(1, light("ON"));
        echoes.expect(2, light("ON"));

        assertThat(echoes.take(light("OFF"))).isNull();
        assertThat(echoes.take(light("ON")).wasNewest).isFalse();
        assertThat(echoes.take(light("ON")).wasNewest).isTrue();
        assertThat(echoes.take(light("ON"))).isNull();
    }

    @Test
    void aStalledConnectionDoesNotTurnEchoesIntoPresses() {
        echoes.expect(1, light("ON"));
        clock.advance(Duration.ofMinutes(1));

        assertThat(echoes.take(light("ON"))).isNotNull();
    }

    @Test
    void aMessageThatTheBrokerSwallowedStopsExcusing() {
        echoes.expect(1, light("ON")).confirmedAt = clock.nanoTime();
        clock.advance(OVERDUE);

        assertThat(echoes.take(light("ON"))).isNull();
    }

    @Test
    void echoesMayWaitInLineForAsLongAsTheLineMoves() {
        IntStream.rangeClosed(1, 10).forEach(i -> echoes.expect(i, light("" + i)).confirmedAt = clock.nanoTime());

        for (int i = 1; i <= 10; i++) {
            clock.advance(OVERDUE.dividedBy(2));
            assertThat(echoes.take(light("" + i))).isNotNull();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyAKeptSessionCanReturnOlderMessages(boolean sessionPresent) {
        echoes.expect(1, light("ON")).confirmedAt = clock.nanoTime();
        clock.advance(OVERDUE);

        echoes.reconnected(sessionPresent);

        assertThat(echoes.take(light("ON")) != null).isEqualTo(sessionPresent);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.channel.ChannelNode.Probe;

class TransformingTest {
    private final ChannelNode node = new ChannelNode();

    @BeforeEach
    void defineTransformation() {
        node.conversions.transformations.put("V", text -> {
            if (text.isEmpty()) {
                throw new ValueException("made the transformation fail");
            }
            return text.startsWith("v=") ? text.substring(2) : null;
        });
    }

    @Test
    void aFailureOrAFilterDropsOnlyThatMessage() {
        Probe number = node.channel("number", "stateTopic=t", "transformationPattern=V");
        Probe text = node.channel("string", "stateTopic=t");

        node.hear("t", "v=1\0", "", "5", "v=2");

        assertThat(number.events).containsExactly("state 1", "state 2");
        assertThat(text.events).hasSize(4);
        assertThat(node.warnings()).singleElement().asString().contains("made the transformation fail");
        assertThat(node.dropped(DropReason.FILTERED)).isEqualTo(1);
    }

    @Test
    void aSlowOneHoldsUpOnlyItselfAndEndsOnTheLastValue() {
        node.transformTime = Duration.ofMillis(100);
        Probe slow = node.channel("number", "stateTopic=t", "transformationPattern=V");
        Probe light = node.channel("switch", "stateTopic=light");

        IntStream.rangeClosed(1, 5000).forEach(i -> node.hear("t", "v=" + i));
        node.hear("t", "filtered");
        node.hear("light", "ON");
        assertThat(light.events).containsExactly("state ON");

        node.pass(2);
        assertThat(slow.latest).hasToString("5000");
        assertThat(slow.events.size() + node.dropped(DropReason.OVERLOAD)).isEqualTo(5000);
    }

    @Test
    void aPressStillBeingTransformedDoesNotUndoANewerCommand() {
        node.transformTime = Duration.ofMillis(100);
        Probe light = node.channel("switch", "topic=t", "transformationPattern=V", "postCommand=true");

        node.hear("t", "v=ON");
        light.command(Value.Word.OFF);
        node.pass(1);

        assertThat(light.events).isEmpty();
        assertThat(node.dropped(DropReason.SUPERSEDED)).isEqualTo(1);
    }

    @Test
    void aValueStillBeingTransformedDoesNotOverwriteANewerCommand() {
        node.transformTime = Duration.ofMillis(100);
        Probe light = node.channel("switch", "topic=t", "transformationPattern=V");

        node.hear("t", "v=ON");
        light.command(Value.Word.OFF);
        node.pass(1);
        light.channel.refresh();
        node.pass(1);

        assertThat(light.events).containsExactly("state OFF");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void escapesWhatATerminalOrLogWouldObey() {
        assertThat(Printable.escape("a\r\n\t\u001b[2J\u009b\u2028\u202e\u200f é☀"))
                .isEqualTo("a\\r\\n\\t\\u001b[2J\\u009b\\u2028\\u202e\\u200f é☀");
    }

    @Test
    void shortensAQuoteWithoutSplittingACharacter() {
        assertThat(Printable.quote("x".repeat(500))).isEqualTo("'" + "x".repeat(130) + "…'");
        assertThat(Printable.quote("x".repeat(129) + "😀y")).isEqualTo("'" + "x".repeat(129) + "…'");
    }
}

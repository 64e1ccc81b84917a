/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;

import com.code_intelligence.jazzer.junit.FuzzTest;

class DecoderFuzzer {
    private static final Signer SIGNER = new Signer("key");

    /** Any bytes give a named error, or a packet that means the same when it is written and read again. */
    @FuzzTest
    void decode(byte[] datagram) throws MalformedPacketException {
        Packet packet;
        try {
            packet = new PacketDecoder().decode(datagram, datagram.length, new ArrayList<>());
        } catch (MalformedPacketException named) {
            return;
        }
        SIGNER.verifies(packet, datagram, datagram.length);
        byte[] written = PacketEncoder.encode(packet);
        Packet again = Datagrams.decode(written);
        assertThat(again.topic()).isEqualTo(packet.topic());
        assertThat(again.payload()).isEqualTo(packet.payload());
        assertThat(PacketEncoder.encode(again)).isEqualTo(written);
    }
}

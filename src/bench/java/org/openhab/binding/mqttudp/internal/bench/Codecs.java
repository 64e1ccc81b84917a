/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.openhab.binding.mqttudp.internal.protocol.MalformedPacketException;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketDecoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One small packet to bytes and back. */
@State(Scope.Thread)
public class Codecs {
    private final PacketDecoder decoder = new PacketDecoder();
    private final Signer signer = new Signer("benchmark");
    private Packet packet = Packet.publish("home/hall/temperature", "21.5".getBytes(UTF_8), 0, false);
    private Packet stamped = packet.stamped(123_456, System.currentTimeMillis());
    private byte[] plain = PacketEncoder.encode(packet);
    private byte[] signed = PacketEncoder.encode(stamped, signer);

    @Benchmark
    public byte[] encode() {
        return PacketEncoder.encode(packet);
    }

    @Benchmark
    public byte[] encodeSigned() {
        return PacketEncoder.encode(stamped, signer);
    }

    @Benchmark
    public Packet decode() throws MalformedPacketException {
        return decoder.decode(plain, plain.length);
    }

    @Benchmark
    public Packet decodeSigned() throws MalformedPacketException {
        Packet decoded = decoder.decode(signed, signed.length);
        return signer.verifies(decoded, signed, signed.length) ? decoded : null;
    }
}

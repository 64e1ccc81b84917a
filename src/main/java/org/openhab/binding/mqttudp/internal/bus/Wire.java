/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.random.RandomGenerator;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.Printable;
import org.openhab.binding.mqttudp.internal.transport.Transport;

/** The last step out: numbers and signs packets, and hands them to the transport. */
@NonNullByDefault
final class Wire {
    private static final long LAST_NUMBER = 0xffffffffL;

    /** What became of a datagram. */
    enum Result {
        SENT,
        /** The system's buffer is full; try again shortly. */
        BLOCKED,
        /** It missed at least one destination. */
        FAILED,
        /** There was nothing to send after all. */
        NOT_SENT
    }

    /** A packet and its bytes, which stay the same for each resend. */
    record Sealed(Packet packet, byte[] datagram, boolean asGateway) {}

    private final Transport transport;
    private final Keyring keyring;
    private final Scheduler clock;
    private final Ledger ledger;
    private final Audience audience;
    private long number;

    /** Each source port counts by itself, or listeners would see gaps. */
    private long gatewayNumber;

    Wire(
            Transport transport,
            Keyring keyring,
            Scheduler clock,
            RandomGenerator random,
            Ledger ledger,
            Audience audience) {
        this.transport = transport;
        this.keyring = keyring;
        this.clock = clock;
        this.ledger = ledger;
        this.audience = audience;
        // A broadcast ack names only a number, so ours must not be those of other senders.
        number = random.nextLong(RepeatFilter.HIGHEST_START_NUMBER, Integer.MAX_VALUE);
        gatewayNumber = number;
    }

    Sealed seal(Packet packet) {
        return seal(packet, false);
    }

    /** @param asGateway only without QoS, since no ack is read at that port */
    Sealed seal(Packet packet, boolean asGateway) {
        Packet stamped = packet;
        if (keyring.isSet() || packet.type() == PacketType.PUBLISH && packet.qos() > 0) {
            long next = asGateway ? (gatewayNumber = after(gatewayNumber)) : (number = after(number));
            stamped = packet.stamped(next, keyring.isSet() ? clock.epochMillis() : Packet.ABSENT);
        }
        return new Sealed(stamped, keyring.encode(stamped), asGateway);
    }

    private static long after(long number) {
        return number == LAST_NUMBER ? RepeatFilter.HIGHEST_START_NUMBER + 1 : number + 1;
    }

    Result send(Sealed sealed) {
        try {
            byte[] datagram = sealed.datagram();
            if (!(sealed.asGateway() ? transport.sendAsGateway(datagram) : transport.send(datagram))) {
                return Result.BLOCKED;
            }
            sent(sealed);
            return Result.SENT;
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage());
            ledger.drop(
                    DropReason.NETWORK_DOWN,
                    cause,
                    () -> "Could not send " + sealed.packet().type() + " "
                            + Printable.quote(sealed.packet().topic()) + ": " + cause
                            + ". Check the network and destination");
            return Result.FAILED;
        }
    }

    void reply(Packet packet, InetSocketAddress to) {
        Sealed sealed = seal(packet);
        try {
            transport.reply(sealed.datagram(), to);
            sent(sealed);
        } catch (IOException e) {
            ledger.drop(DropReason.NETWORK_DOWN); // The sender will ask again.
        }
    }

    private void sent(Sealed sealed) {
        ledger.countSent();
        if (audience.isObserved()) {
            audience.tell(observer -> observer.sent(sealed.datagram(), sealed.packet()));
        }
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.demo;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;

/** A simulated house whose devices know each other only through the bus. */
@NonNullByDefault
public final class House {
    static final String LIGHT = "hall/light";

    /** How long an echo is waited for. */
    private static final long ECHO_MILLIS = 1_000;

    /** Gives a started bus for each device. Whoever made them stops them. */
    @FunctionalInterface
    public interface Wiring {
        Bus newNode() throws IOException;
    }

    private final WallSwitch doorSwitch;
    private final List<Device> devices;

    /** @param narrator gets a line for all that a device does of note, under its bus's lock */
    public House(Wiring wiring, Consumer<String> narrator) throws IOException {
        doorSwitch = new WallSwitch("Door switch", wiring.newNode(), narrator);
        devices = List.of(
                doorSwitch,
                new WallSwitch("Stairs switch", wiring.newNode(), narrator),
                new Plc(wiring.newNode(), narrator),
                new Thermometer("north", -0.4, true, wiring.newNode(), narrator),
                new Thermometer("east", 0, true, wiring.newNode(), narrator),
                new Thermometer("south", 0.9, false, wiring.newNode(), narrator),
                new Blind(wiring.newNode(), narrator),
                new Hygrometer(wiring.newNode(), narrator));
        for (Device device : devices) {
            synchronized (device.bus) {
                device.powerOn();
            }
        }
    }

    /** Presses the door switch, waits, and tells what the devices' own sockets saw of it. */
    public String showOnePress() throws InterruptedException {
        AtomicInteger sent = new AtomicInteger();
        AtomicInteger returned = new AtomicInteger();
        CountDownLatch unreached = new CountDownLatch(devices.size() - 1);
        List<Registration> watches = devices.stream()
                .map(device -> device.bus.observe(new Observer() {
                    private boolean reached;

                    @Override
                    public void sent(byte[] datagram, Packet packet) {
                        sent.addAndGet(isPress(packet) ? 1 : 0);
                    }

                    @Override
                    public void heard(Packet packet, InetSocketAddress sender) {
                        if (isPress(packet) && device == doorSwitch) {
                            returned.incrementAndGet();
                        } else if (isPress(packet) && !reached) {
                            reached = true;
                            unreached.countDown();
                        }
                    }
                }))
                .toList();
        doorSwitch.press();
        unreached.await(5 * ECHO_MILLIS, TimeUnit.MILLISECONDS);
        Thread.sleep(ECHO_MILLIS);
        watches.forEach(Registration::close);
        int others = devices.size() - 1;
        return "Packets sent: " + sent + ". Other devices reached: " + (others - unreached.getCount()) + " of " + others
                + ". Echoes: " + returned + ".";
    }

    private static boolean isPress(Packet packet) {
        return packet.type() == PacketType.PUBLISH
                && !packet.retain()
                && packet.topic().equals(LIGHT);
    }
}

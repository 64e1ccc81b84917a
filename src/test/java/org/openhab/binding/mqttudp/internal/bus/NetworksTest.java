/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.binding.mqttudp.internal.testing.Namespace;

/** Buses on separate hosts, each a network namespace. */
class NetworksTest {
    @RegisterExtension
    final Hosts hosts = new Hosts();

    private int probes;

    @Test
    void withTwoInterfacesPacketsTakeTheRightOne() throws Exception {
        Namespace server = hosts.add();
        Namespace lanHost = hosts.add();
        Namespace deviceHost = hosts.add();
        server.connect("lan", "192.0.2.1/24", lanHost, "192.0.2.2/24");
        server.connect("iot", "198.51.100.1/24", deviceHost, "198.51.100.2/24");
        server.run("ip route add default via 192.0.2.2");
        RemoteBus laptop = hosts.busOn(lanHost);
        RemoteBus device = hosts.busOn(deviceHost);
        RemoteBus bus = hosts.busOn(server, "networkInterface=iot");
        laptop.next("up [192.0.2.255]");
        device.next("up [198.51.100.255]");
        bus.next("up [198.51.100.255]");

        laptop.publish("a", "outside", 0);
        assertThat(bus.next("warning")).contains("192.0.2.2", "networkInterface");
        talk(bus, "198.51.100.1", device, "198.51.100.2");

        restart(bus, "networkInterface=iot", "destination=255.255.255.255");
        talk(bus, "198.51.100.1", device, "198.51.100.2");

        restart(device, "destination=239.255.18.83");
        restart(bus, "networkInterface=iot", "destination=239.255.18.83");
        talk(bus, "198.51.100.1", device, "198.51.100.2");

        restart(device, "destination=198.51.100.1");
        restart(bus, "destination=198.51.100.2");
        talk(bus, "198.51.100.1", device, "198.51.100.2");

        // The laptop has heard nothing so far, and neither copy of this comes back to us.
        restart(bus, "destination=192.0.2.255,198.51.100.255");
        bus.publish("a", "both", 0);
        assertThat(laptop.next("heard")).isEqualTo("heard a=both from 192.0.2.1");
        assertThat(device.next("heard")).isEqualTo("heard a=both from 198.51.100.1");
        laptop.publish("a", "inside", 0);
        assertThat(bus.next("heard")).isEqualTo("heard a=inside from 192.0.2.2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"port=1883", "networkInterface=lan", "destination=192.0.2.255", "destination=239.255.18.83"})
    void theBusNamesEachFaultAndRecoversUnaided(String setting) throws Exception {
        Namespace server = hosts.add();
        Namespace deviceHost = hosts.add();
        boolean multicast = setting.contains("239");
        RemoteBus bus = hosts.busOn(server, setting);
        RemoteBus device = hosts.busOn(deviceHost, "networkInterface=lan", multicast ? setting : "port=1883");
        if (multicast) {
            bus.next("up"); // On loopback, for now.
        } else {
            assertThat(bus.nextEvent())
                    .containsAnyOf("no broadcast address", "lan is missing", "Cannot reach 192.0.2.255");
        }

        server.connect("lan", "192.0.2.1/24", deviceHost, "192.0.2.2/24");
        bus.next("up");
        device.next("up");
        talk(bus, "192.0.2.1", device, "192.0.2.2");

        // A second network with the default route must not take over while ours is down.
        server.connect("other", "203.0.113.1/24", hosts.add(), "203.0.113.2/24");
        server.run("ip route add default via 203.0.113.2");
        for (Namespace end : List.of(server, deviceHost)) {
            end.run("ip link set dev lan down");
            assertThat(bus.next("down")).contains("lan is", "down");
            device.next("down");
            end.run("ip link set dev lan up");
            bus.next("up");
            device.next("up");
            talk(bus, "192.0.2.1", device, "192.0.2.2");
        }
    }

    @Test
    void theBusFollowsItsInterfaceToAnotherNetwork() throws Exception {
        Namespace server = hosts.add();
        Namespace deviceHost = hosts.add();
        server.connect("lan", "192.0.2.1/24", deviceHost, "198.51.100.2/24");
        RemoteBus bus = hosts.busOn(server);
        RemoteBus device = hosts.busOn(deviceHost);
        bus.next("up [192.0.2.255]");
        device.next("up");

        server.run("ip address flush dev lan && ip address add 198.51.100.1/24 broadcast + dev lan");

        bus.next("up [198.51.100.255]");
        talk(bus, "198.51.100.1", device, "198.51.100.2");
    }

    @Test
    void aCommandThatIsResentAcrossAnAddressChangeActsOnce() throws Exception {
        Namespace server = hosts.add();
        Namespace deviceHost = hosts.add();
        server.connect("lan", "192.0.2.1/24", deviceHost, "192.0.2.2/24");
        RemoteBus bus = hosts.busOn(server, "networkInterface=lan");
        RemoteBus device = hosts.busOn(deviceHost);
        bus.next("up");
        device.next("up");
        deviceHost.run("ip route add prohibit 192.0.2.1"); // No ack gets back.
        bus.publish("light", "TOGGLE", 1);
        assertThat(device.next("heard")).isEqualTo("heard light=TOGGLE from 192.0.2.1");

        server.run("ip address flush dev lan && ip address add 192.0.2.9/24 broadcast + dev lan");

        assertThat(bus.next("outcome")).isEqualTo("outcome light TOGGLE ACKNOWLEDGED");
        talk(bus, "192.0.2.9", device, "192.0.2.2");
    }

    private static void restart(RemoteBus bus, String... settings) throws InterruptedException {
        bus.start(settings);
        bus.next("up");
    }

    /** A command goes each way and is acknowledged, and nothing else is heard before it: no copy and no echo. */
    private void talk(RemoteBus one, String oneAddress, RemoteBus other, String otherAddress)
            throws InterruptedException {
        command(one, oneAddress, other);
        command(other, otherAddress, one);
    }

    private void command(RemoteBus sender, String address, RemoteBus receiver) throws InterruptedException {
        String topic = "probe/" + ++probes;
        sender.publish(topic, "ON", 1);
        assertThat(receiver.next("heard")).isEqualTo("heard " + topic + "=ON from " + address);
        String event;
        do {
            event = sender.nextEvent();
            assertThat(event).doesNotStartWith("heard");
        } while (!event.startsWith("outcome " + topic));
        assertThat(event).endsWith(" ACKNOWLEDGED");
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.testing.Settings;

class NetworkPlanTest {
    private static final LocalNetwork LOOPBACK =
            new LocalNetwork("lo", 1, Subnet.parse("127.0.0.1/8"), true, false, true);
    private static final LocalNetwork LAN = network("eth0", 2, "192.0.2.1/24", true, true);
    private static final LocalNetwork DEVICES = network("eth1", 3, "198.51.100.129/25", true, true);
    private static final LocalNetwork TUNNEL = network("tun0", 4, "10.8.0.2/32", false, true);
    private static final List<LocalNetwork> ALL = List.of(LOOPBACK, LAN, DEVICES, TUNNEL);

    @ParameterizedTest
    @CsvSource({
        "port=1883,                        ,                192.0.2.255",
        "port=1883,                        198.51.100.255,  198.51.100.255",
        "port=1883,                        203.0.113.255,   192.0.2.255",
        "port=1883,                        255.255.255.255, 255.255.255.255",
        "networkInterface=eth1,            192.0.2.255,     198.51.100.255",
        "networkInterface=eth1,            255.255.255.255, 198.51.100.255",
        "networkInterface=198.51.100.129,  ,                198.51.100.255",
        "networkInterface=198.51.100.128/25, ,              198.51.100.255",
        "networkInterface=lo,              ,                127.255.255.255",
        "destination=203.0.113.7,          192.0.2.255,     203.0.113.7"
    })
    void findsTheDestination(String setting, String primary, String expected) throws IOException {
        NetworkPlan plan =
                NetworkPlan.of(Settings.bus(setting).network(), ALL, primary == null ? null : address(primary));

        assertThat(plan.destinations()).containsExactly(new InetSocketAddress(address(expected), 1883));
    }

    @ParameterizedTest
    @CsvSource({
        "port=1883,                     127.0.0.9 192.0.2.7 198.51.100.200, 198.51.100.7 203.0.113.7",
        "destination=203.0.113.7,       203.0.113.7 192.0.2.7,              203.0.113.8",
        "networkInterface=eth1,         127.0.0.1 198.51.100.200,           192.0.2.7 10.8.0.2",
        "allowedSenders=203.0.113.0/24, 203.0.113.7,                        127.0.0.1 192.0.2.7",
        "allowedSenders=0.0.0.0/0,      1.2.3.4 255.0.0.1,                  ''"
    })
    void allowsTheRightSenders(String setting, String allowed, String refused) throws IOException {
        NetworkPlan plan = NetworkPlan.of(Settings.bus(setting).network(), ALL, null);

        assertThat(addresses(allowed)).allMatch(plan::allows);
        assertThat(addresses(refused)).noneMatch(plan::allows);
    }

    @Test
    void aChosenInterfaceShutsOutOtherNetworksEvenIfAllSendersAreAllowed() throws IOException {
        NetworkPlan plan = NetworkPlan.of(
                Settings.bus("networkInterface=eth1", "allowedSenders=0.0.0.0/0")
                        .network(),
                ALL,
                null);

        assertThat(addresses("192.0.2.7 203.0.113.7")).map(plan::allows).containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource({
        "port=1883, This host has no broadcast address",
        "networkInterface=tun0, tun0 has no broadcast address",
        "networkInterface=eth0, 'eth0 is missing, down or without an IPv4 address. Up now: [lo, tun0]'"
    })
    void namesWhatIsMissing(String setting, String cause) {
        List<LocalNetwork> networks = List.of(LOOPBACK, network("eth0", 2, "192.0.2.1/24", true, false), TUNNEL);

        assertThatThrownBy(() -> NetworkPlan.of(Settings.bus(setting).network(), networks, null))
                .hasMessageContaining(cause);
    }

    private static LocalNetwork network(String name, int index, String subnet, boolean broadcasts, boolean up) {
        return new LocalNetwork(name, index, Subnet.parse(subnet), false, broadcasts, up);
    }

    private static List<InetAddress> addresses(String texts) {
        return Stream.of(texts.split(" "))
                .filter(text -> !text.isEmpty())
                .map(NetworkPlanTest::address)
                .toList();
    }

    private static InetAddress address(String text) {
        return Subnet.parse(text).inetAddress();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.RemoteNode.Status;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.SimulatedNetwork;

class RemoteNodeTest {
    private static final String ID = "020404040000";

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNetwork.Node us = network.join();
    private final SimulatedNetwork.Node host = network.join();
    private final String atHost = "address=" + host.address().getHostString();
    private RemoteNode remote;

    private ConfigurableNode device(String id, String software, String name) {
        return new ConfigurableNode(
                host.bus(), id, Map.of("info/soft", software, "node/name", name), (item, value) -> !value.isEmpty());
    }

    private static String uuid(int number) {
        return new UUID(0, number).toString();
    }

    private void follow(String... parameters) throws SettingException {
        remote = new RemoteNode(
                us.bus(), NodeSelector.of(Settings.parameters(parameters)), Duration.ofSeconds(60), () -> {});
        remote.restart();
        after(10);
    }

    private Status after(int seconds) {
        network.clock.advance(Duration.ofSeconds(seconds));
        return remote.state().status();
    }

    private List<String> takeRequests() {
        List<String> requests = network.sentBy(us, PacketType.SUBSCRIBE).stream()
                .map(sent -> sent.packet().topic())
                .toList();
        assertThat(network.publishedBy(us)).as("writes that nobody commanded").isEmpty();
        network.traffic.clear();
        return requests;
    }

    @Test
    void listsTheNodeOnceAndThenAsksForOneItemWhenItIsQuiet() throws SettingException {
        device(ID, "Demo", "Kitchen");
        follow("nodeId=" + ID);
        assertThat(remote.state().node().name()).isEqualTo("Kitchen");
        assertThat(takeRequests()).containsExactly("$SYS/conf/" + ID + "/#");

        assertThat(after(120)).isEqualTo(Status.ALIVE);
        assertThat(takeRequests()).hasSize(2).containsOnly("$SYS/conf/" + ID + "/node/name");
    }

    @Test
    void anyPacketCountsAsAlive() throws SettingException {
        ConfigurableNode device = device(ID, "Demo", "Kitchen");
        follow("nodeId=" + ID);
        device.close();
        takeRequests();
        for (int i = 0; i < 10; i++) {
            network.send(host.address(), i % 2 == 0 ? Packet.PINGRESP : Packet.publish("t", new byte[0], 0, false));
            assertThat(after(40)).isEqualTo(Status.ALIVE);
        }
        assertThat(takeRequests()).isEmpty();
    }

    @Test
    void goesSilentAtTheTimeoutAndComesBackUnaided() throws SettingException {
        ConfigurableNode device = device(ID, "Demo", "Kitchen");
        follow("nodeId=" + ID);
        device.close();
        assertThat(after(49)).isEqualTo(Status.ALIVE);
        assertThat(after(2)).isEqualTo(Status.SILENT);
        after(3_600);
        assertThat(takeRequests()).hasSizeLessThan(25);

        device(ID, "Demo", "Den");
        assertThat(after(310)).isEqualTo(Status.ALIVE);
        assertThat(remote.state().node().name()).isEqualTo("Den");
    }

    @Test
    void followsANodeThroughChangesOfItsId() throws Exception {
        ConfigurableNode device = device(uuid(0), "Demo", "Kitchen");
        device(ID, "Fixed", "Neighbour");
        follow(atHost);
        for (int start = 1; start < 4; start++) {
            device.close();
            device = device(uuid(start), "Demo", "Kitchen");
            network.publish(new InetSocketAddress(host.address().getAddress(), start), "kitchen/temp", "20");

            assertThat(after(10)).isEqualTo(Status.ALIVE);
            assertThat(remote.state().node().id()).isEqualTo(uuid(start));
        }
        remote.write("node/name", "Den");
        after(1);
        assertThat(device.get("node/name")).isEqualTo("Den");
    }

    @Test
    void neverTakesANeighbourForTheNode() throws SettingException {
        ConfigurableNode device = device(uuid(1), "Demo", "Kitchen");
        follow(atHost);
        device(uuid(2), "Demo", "Den").announce();
        after(10);
        device.close();

        assertThat(after(600)).isEqualTo(Status.SILENT);
        assertThat(remote.state().node().id()).isEqualTo(uuid(1));
    }

    @Test
    void writesNothingWhileItCannotTellWhichNodeIsMeant() throws SettingException {
        device(uuid(1), "Demo", "Kitchen");
        device(uuid(2), "Demo", "Den");
        follow(atHost);
        assertThat(remote.state()).isEqualTo(new RemoteNode.State(Status.AMBIGUOUS, null, List.of(uuid(1), uuid(2))));
        assertThatThrownBy(() -> remote.write("node/name", "x")).hasMessageContaining("not been found");

        remote.stop();
        follow(atHost, "nodeName=Den");
        assertThat(remote.state().node().id()).isEqualTo(uuid(2));
        takeRequests();
    }

    @ParameterizedTest
    @CsvSource({"Den,Den", "'',Kitchen"})
    void believesTheNodeAndNotAnotherConfigurator(String written, String expected) throws SettingException {
        device(ID, "Demo", "Kitchen");
        follow("nodeId=" + ID);
        network.publish(network.newAddress(), "$SYS/conf/" + ID + "/node/name", written);
        assertThat(remote.state().node().name()).isEqualTo("Kitchen");

        after(2);
        assertThat(remote.state().node().name()).isEqualTo(expected);
        assertThat(remote.state().node().sender()).isEqualTo(host.address());
    }

    @Test
    void aNoisyHostDrawsFewRequests() throws SettingException {
        device(uuid(0), "Demo", "Kitchen");
        follow(atHost, "software=Demo");
        for (int i = 1; i <= 3_000; i++) {
            network.publish(host.address(), "$SYS/conf/" + uuid(i) + "/info/soft", "Noise");
            network.clock.advanceMillis(20);
        }

        assertThat(takeRequests()).hasSizeLessThan(10);
        assertThat(remote.state().node().id()).isEqualTo(uuid(0));
    }

    @Test
    void sendsNothingOnceStopped() throws SettingException {
        follow("nodeId=" + ID);
        remote.refresh();
        remote.stop();
        remote.refresh();
        takeRequests();

        after(3_600);
        assertThat(takeRequests()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "timeout=1,set nodeId or address",
        "nodeId=$SYS/conf/a,holds a slash",
        "nodeId=+,wildcard",
        "address=pi.local,not an IPv4 address",
        "address=1.2.3.256,not an IPv4 address"
    })
    void namesWhatIsWrongWithItsParameters(String parameter, String cause) {
        assertThatThrownBy(() -> NodeSelector.of(Settings.parameters(parameter)))
                .hasMessageContaining(cause);
    }
}

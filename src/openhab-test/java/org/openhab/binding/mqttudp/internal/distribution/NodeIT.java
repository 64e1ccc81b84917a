/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.UUID;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.node.ConfigurableNode;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;

class NodeIT extends DiscoveryTestBase {
    private Bus host;
    private ConfigurableNode device;

    private void boot(String id) {
        shutDown();
        host = Loopback.startBus(port, new RecordingLog());
        device = new ConfigurableNode(
                host,
                id,
                Map.of(
                        "info/soft",
                        "Relay board",
                        "node/name",
                        "Kitchen",
                        "topic/relay",
                        "kitchen/relay",
                        "topic/temp",
                        "kitchen/temp"),
                (item, value) -> !value.equals("bad"));
    }

    @AfterEach
    void shutDown() {
        if (host != null) {
            host.stop();
        }
    }

    @Test
    void aScanFindsANodeWhoseSettingsCanThenBeWritten() {
        boot("020404040000");
        addBridge(Map.of());
        rest.send("POST", "/discovery/bindings/mqttudp/scan", "");
        peer.next(PacketType.PINGREQ);
        assertThat(peer.next(PacketType.SUBSCRIBE).topic()).isEqualTo("$SYS/conf/#");

        String node = approve("Kitchen");
        awaitChannels(node, "node-name String", "topic-relay String", "topic-temp String");
        eventually(() -> assertThat(property(node, "soft")).isEqualTo("Relay board"));
        awaitChannels(approve("Kitchen topics"), "kitchen-relay String", "kitchen-temp String");
        link("String", "Name", node + ":node-name");
        awaitState("Name", "Kitchen");

        rest.command("Name", "bad");
        awaitStatus(node, "ONLINE The node did not take 'bad' for 'node/name': it reports 'Kitchen'");
        assertThat(events.of("Name")).doesNotContain("state bad");
        assertThat(log()).contains("did not take 'bad'");

        rest.command("Name", "Кухня");
        awaitState("Name", "Кухня");
        assertThat(device.get("node/name")).isEqualTo("Кухня");
        eventually(() -> assertThat(rest.status(node)).isEqualTo("ONLINE"));
    }

    @Test
    void aNodeWhoseIdChangesStaysOneThing() {
        addBridge(Map.of());
        boot(UUID.randomUUID().toString());
        device.announce();
        String node = approve("Kitchen");
        link("String", "Name", node + ":node-name");
        rest.send("PUT", "/things/" + node + "/config", "{\"timeout\":6}");
        awaitStatus(node, "ONLINE");

        shutDown();
        awaitStatus(node, "OFFLINE COMMUNICATION_ERROR");
        String id = UUID.randomUUID().toString();
        boot(id);
        device.announce();
        eventually(() -> assertThat(property(node, "currentId")).isEqualTo(id));
        awaitStatus(node, "ONLINE");
        rest.command("Name", "Den");
        awaitState("Name", "Den");
        assertThat(inbox().values())
                .singleElement()
                .asString()
                .startsWith("mqttudp:topic:")
                .doesNotContain(" ");
    }

    @Test
    void aNodeInAFileIsOnlyRead() {
        boot("020404040000");
        loadFiles(
                "Bridge " + BRIDGE + " [ " + onLoopback("")
                        + " ] {\nThing node k [ nodeId=\"020404040000\" ]\nThing node wrong\n}",
                "String Name { channel=\"mqttudp:node:home:k:node-name\" }");

        awaitState("Name", "Kitchen");
        awaitStatus("mqttudp:node:home:wrong", "OFFLINE CONFIGURATION_ERROR set nodeId or address");
        peer.send(Packet.PINGREQ);
        peer.next(packet -> {
            assertThat(packet.type() != PacketType.PUBLISH || packet.retain())
                    .as("only the node's answers")
                    .isTrue();
            return packet.type() == PacketType.PINGRESP;
        });
    }
}

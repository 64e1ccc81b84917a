/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;
import org.openhab.binding.mqttudp.internal.gateway.testing.Patience;
import org.openhab.binding.mqttudp.internal.gateway.testing.Scene;
import org.openhab.binding.mqttudp.internal.gateway.testing.TcpProxy;
import org.openhab.binding.mqttudp.internal.protocol.Packet;

@ParameterizedClass
@EnumSource(
        value = Scene.Kind.class,
        names = {"HIVEMQ_5", "MOSQUITTO_3"})
class OutageTest extends SceneTest {
    @Test
    void statesAreCaughtUpAndPressesAreNot() {
        phone.retain("home/state/light", "old");
        phone.retain("home/mode", "old");
        Host host = scene.startGateway("retain=home/state/#", "statusTopic=" + scene.prefix + "home/gateway");
        phone.awaitHeard("home/gateway=online");
        host.awaitChannel("ANSWER home/mode=old");
        host.awaitChannel("ANSWER home/state/light=old");

        scene.network.cut();
        host.awaitDown();
        phone.awaitHeard("home/gateway=offline");
        phone.retain("home/state/light", "unheard");
        phone.retain("home/other", "set meanwhile");
        phone.awaitHeard("home/other=set meanwhile");
        wall.publish("home/state/light", "1");
        wall.publish("home/state/light", "2");
        wall.publish("home/mode", "new");
        wall.publish("home/bell", "PRESS");
        host.awaitChannel("LIVE home/bell=PRESS");
        phone.heard.clear();
        host.channels.clear();
        scene.network.restore();
        host.awaitActive().awaitChannel("ANSWER home/other=set meanwhile");
        phone.awaitHeard("home/gateway=online");
        scene.settle();

        assertThat(phone.heard).containsExactlyInAnyOrder("home/gateway=online", "home/state/light=2");
        assertThat(wall.heard()).isEmpty();
        assertThat(host.channels).filteredOn(text -> text.startsWith("ANSWER")).hasSize(1);
        assertThat(host.bus.ledger().drops()).isEqualTo(Map.of(DropReason.BROKER_DOWN, 2L, DropReason.SUPERSEDED, 1L));
        scene.newPhone().awaitHeard("home/state/light=2");
        wall.send(Packet.subscribe("home/mode"));
        wall.awaitHeard("answer home/mode=new");

        host.stop();
        phone.awaitHeard("home/gateway=offline");
    }

    @Test
    void aStateWrittenIntoADeadConnectionIsSentAgain() {
        phone.retain("home/light", "old");
        Host host = scene.startGateway("retain=home/light");
        host.awaitChannel("ANSWER home/light=old");

        scene.network.stall();
        wall.publish("home/light", "new");
        wall.publish("home/bell", "PRESS");
        host.awaitChannel("LIVE home/bell=PRESS");
        host.channels.clear();
        scene.network.cut();
        scene.network.restore();
        phone.awaitHeard("home/light=new");
        scene.settle();

        assertThat(phone.heard).containsExactly("home/light=old", "home/light=new");
        assertThat(host.channels).doesNotContain("ANSWER home/light=old");
        assertThat(host.dropped(DropReason.BROKER_DOWN)).isEqualTo(1);
    }

    @Test
    void ourOwnRetainedValueDoesNotUndoANewerOneThatWasNotRetained() {
        Host host = scene.startGateway("retain=home/light", "mqttVersion=5");
        wall.publish("home/light", "ON");
        phone.awaitHeard("home/light=ON");
        phone.publish("home/light", "OFF");
        host.awaitChannel("LIVE home/light=OFF");

        scene.network.cut();
        host.awaitDown();
        scene.network.restore();
        host.awaitActive();
        scene.settle();

        assertThat(host.channels).doesNotContain("ANSWER home/light=ON");
        wall.send(Packet.subscribe("home/light"));
        wall.awaitHeard("answer home/light=OFF");
    }

    @Test
    void aKeptSessionDeliversWhatTheBrokerQueued() {
        Host host = scene.startGateway(
                "cleanSession=false", "clientId=" + scene.prefix, "routes=" + scene.route("home/# both 1"));

        scene.network.cut();
        host.awaitDown();
        phone.publish("home/bell", "PRESS".getBytes(UTF_8), 1, false);
        scene.network.restore();

        wall.awaitHeard("home/bell=PRESS");
        host.stop();
        Patience.eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("test-broker")));
    }

    @Test
    void brokersAreTriedInTurn() {
        TcpProxy second = scene.own(new TcpProxy(scene.brokerPort));
        second.refusesMqtt5 = true;
        String nobody = "tcp://127.0.0.1:" + TcpProxy.freePort();
        Host host = scene.startGateway(
                "brokers=" + String.join(",", nobody, scene.network.url(), second.url()), "mqttVersion=5");
        assertThat(host.states).containsExactly(new GatewayState.Connected(scene.network.url(), "5", true));

        scene.network.cut();

        Patience.eventually(
                () -> assertThat(host.state()).isEqualTo(new GatewayState.Connected(second.url(), "3.1.1", true)));
        scene.settle();
    }
}

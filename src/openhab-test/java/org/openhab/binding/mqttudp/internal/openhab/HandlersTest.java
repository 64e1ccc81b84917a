/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static org.openhab.binding.mqttudp.internal.openhab.MqttUdpBindingConstants.*;

import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.channel.EchoTracker;
import org.openhab.binding.mqttudp.internal.channel.StubWiring;
import org.openhab.binding.mqttudp.internal.openhab.discovery.InferenceStore;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;
import org.openhab.core.config.core.Configuration;
import org.openhab.core.io.console.ConsoleCommandCompleter;
import org.openhab.core.library.types.OnOffType;
import org.openhab.core.net.NetworkAddressService;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.binding.ThingHandler;
import org.openhab.core.thing.binding.ThingHandlerCallback;
import org.openhab.core.thing.binding.builder.BridgeBuilder;
import org.openhab.core.thing.binding.builder.ChannelBuilder;
import org.openhab.core.thing.binding.builder.ThingBuilder;
import org.openhab.core.thing.type.ChannelTypeUID;

/** The handlers on a real socket, with a mock in place of openHAB's callback. */
class HandlersTest {
    private static final int PATIENCE_MILLIS = 20_000;
    private static final ChannelUID LIGHT = new ChannelUID("mqttudp:topic:hall:light");

    private final int port = Loopback.freePort();
    private final UdpPeer peer = new UdpPeer(port);
    private final ThingHandlerCallback callback = mock(ThingHandlerCallback.class);
    private final List<ThingHandler> handlers = new ArrayList<>();

    @AfterEach
    void dispose() {
        handlers.forEach(ThingHandler::dispose);
        peer.close();
    }

    private BusHandler bus(String... more) {
        Map<String, Object> parameters = Settings.map("port=" + port, "destination=" + Loopback.BROADCAST);
        parameters.putAll(Settings.map(more));
        Bridge bridge = BridgeBuilder.create(THING_TYPE_BUS, "home")
                .withConfiguration(new Configuration(parameters))
                .build();
        when(callback.getBridge(bridge.getUID())).thenReturn(bridge);
        doAnswer(call -> {
                    call.<Thing>getArgument(0).setStatusInfo(call.getArgument(1));
                    return null;
                })
                .when(callback)
                .statusUpdated(any(), any());
        EchoTracker echoes = new EchoTracker(new StubWiring(), System::nanoTime, List.of());
        return start(new BusHandler(
                bridge, mock(NetworkAddressService.class), new CoreConversions(() -> ZoneOffset.UTC), echoes));
    }

    private TopicHandler hall(BusHandler bus, String type, String... channelParameters) {
        return start(new TopicHandler(
                ThingBuilder.create(THING_TYPE_TOPIC, "hall")
                        .withBridge(bus.getThing().getUID())
                        .withChannel(ChannelBuilder.create(LIGHT)
                                .withType(new ChannelTypeUID(BINDING_ID, type))
                                .withConfiguration(new Configuration(Settings.map(channelParameters)))
                                .build())
                        .build(),
                mock(InferenceStore.class)));
    }

    private <H extends ThingHandler> H start(H handler) {
        handlers.add(0, handler);
        handler.getThing().setHandler(handler);
        handler.setCallback(callback);
        handler.initialize();
        return handler;
    }

    private static void awaitStatus(ThingHandler handler, String status) {
        await().atMost(Duration.ofMillis(PATIENCE_MILLIS))
                .untilAsserted(
                        () -> assertThat(handler.getThing().getStatusInfo().toString())
                                .startsWith(status));
    }

    @Test
    void valuesPassBothWaysAcrossARestartOfTheBridge() {
        BusHandler bus = bus();
        TopicHandler hall = hall(bus, "switch", "topic=hall/light");
        peer.next(PacketType.SUBSCRIBE);

        bus.dispose();
        bus.initialize();
        peer.next(PacketType.SUBSCRIBE);
        peer.publish("hall/light", "ON");
        verify(callback, timeout(PATIENCE_MILLIS)).stateUpdated(LIGHT, OnOffType.ON);
        hall.handleCommand(LIGHT, OnOffType.OFF);

        assertThat(peer.nextPublish()).isEqualTo("hall/light=OFF");
    }

    @Test
    void aWrongBridgeSettingIsNamedAsTextAndTheChildrenWait() {
        BusHandler bus = bus("allowedSenders=<img>");

        awaitStatus(bus, "OFFLINE (CONFIGURATION_ERROR): allowedSenders '‹img>'");
        awaitStatus(hall(bus, "switch", "topic=t"), "OFFLINE (BRIDGE_OFFLINE)");
    }

    @Test
    void aBrokersParameterLeftOnTheBridgeIsNamed() {
        awaitStatus(bus("host=broker.local"), "ONLINE: unknown parameter 'host'");
    }

    @Test
    void aUnitGivesTheChannelItsDimension() {
        TopicHandler hall = hall(bus(), "number", "topic=t", "unit=kWh");

        assertThat(hall.getThing().getChannel(LIGHT).getAcceptedItemType()).isEqualTo("Number:Energy");
    }

    @Test
    void theConsoleCompletesBridgesSubcommandsAndTopics() {
        BusHandler bus = bus();
        awaitStatus(bus, "ONLINE");
        peer.publish("hall/light", "ON");
        await().until(() -> !bus.heardTopics().list().isEmpty());
        ThingRegistry things = mock(ThingRegistry.class);
        when(things.stream()).then(call -> Stream.of(bus.getThing()));
        ConsoleCommandCompleter completer = new MqttUdpConsole(things).getCompleter();

        assertThat(complete(completer, "mq")).containsExactly("mqttudp:bus:home ");
        assertThat(complete(completer, "mqttudp:bus:home", "pu")).containsExactly("publish ");
        assertThat(complete(completer, "request", "h")).containsExactly("hall/light ");
        assertThat(complete(completer, "status", "h")).isEmpty();
    }

    private static List<String> complete(ConsoleCommandCompleter completer, String... words) {
        List<String> candidates = new ArrayList<>();
        completer.complete(words, words.length - 1, words[words.length - 1].length(), candidates);
        return candidates;
    }
}

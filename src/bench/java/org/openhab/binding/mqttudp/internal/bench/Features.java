/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Publication;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.BusChannel;
import org.openhab.binding.mqttudp.internal.channel.ChannelEnvironment;
import org.openhab.binding.mqttudp.internal.channel.ChannelHost;
import org.openhab.binding.mqttudp.internal.channel.ChannelSettings;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;
import org.openhab.binding.mqttudp.internal.channel.StubEnvironment;
import org.openhab.binding.mqttudp.internal.channel.Value;
import org.openhab.binding.mqttudp.internal.node.TopicSurvey;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;
import org.openhab.binding.mqttudp.internal.testing.ManualScheduler;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.openhab.binding.mqttudp.internal.viewer.Viewer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One message from a publishing bus to the edge of openHAB. A millisecond passes between two, so timers run too. */
@State(Scope.Thread)
public class Features implements ChannelHost {
    private static final int MESSAGES = 1 << 13;

    @Param
    public Feature feature;

    @Param({"100", "1000"})
    public int topics;

    private final ManualScheduler clock = new ManualScheduler();
    private final MemoryTransport device = new MemoryTransport(clock, 1);
    private final MemoryTransport home = new MemoryTransport(clock, 2);
    private final List<BusChannel> channels = new ArrayList<>();
    private final Runnable[] messages = new Runnable[MESSAGES];
    private long sent;
    private long delivered;

    @Setup
    public void start() throws SettingException {
        device.wire = datagram -> home.receive(datagram, datagram.length, device.address);
        // An ack never comes before its packet has been sent.
        home.wire = datagram -> clock.execute(() -> device.receive(datagram, datagram.length, home.address));
        String[] settings = {"sendRate=0", feature == Feature.SIGNING ? "key=benchmark" : "key="};
        device.start(settings);
        home.start(settings);
        clock.runDue();
        listen(Settings.bus(settings));

        Random random = new Random();
        Arrays.setAll(messages, unused -> message(random.nextInt(topics), feature.payload.apply(random)));
    }

    private void listen(BusSettings settings) throws SettingException {
        ChannelEnvironment environment = StubEnvironment.on(home.bus, clock);
        switch (feature) {
            case DISCOVERY -> home.bus.observe(new TopicSurvey(home.bus));
            case VIEWER -> new Viewer(home.bus, settings);
            case AGGREGATION -> addChannel(environment, "stateTopic=house/+/value");
            default -> {
                for (int i = 0; i < topics; i++) {
                    addChannel(environment, "topic=" + topic(i));
                }
            }
        }
        if (channels.isEmpty() || feature == Feature.COMMAND) {
            (channels.isEmpty() ? home : device).bus.subscribe(new TopicFilter("#"), message -> delivered++);
        }
    }

    private void addChannel(ChannelEnvironment environment, String topic) throws SettingException {
        Parameters parameters = Settings.parameters(
                Stream.concat(Stream.of(topic), feature.parameters.stream()).toArray(String[]::new));
        ChannelSettings settings =
                new ChannelSettings(ChannelType.of(feature.channelType), parameters, environment.conversions);
        BusChannel channel = new BusChannel("channel" + channels.size(), settings, environment, this, () -> {});
        channel.start();
        channels.add(channel);
    }

    private Runnable message(int index, String payload) {
        if (feature == Feature.COMMAND) {
            Value command = new Value.Amount(new BigDecimal(payload), "");
            return () -> channels.get(index).command(command);
        }
        Publication publication = Publication.of(topic(index), payload).withQos(feature == Feature.QOS ? 1 : 0);
        return () -> {
            try {
                device.bus.publish(publication);
            } catch (RefusedException e) {
                throw new IllegalStateException(e);
            }
        };
    }

    @Benchmark
    public void carry() {
        messages[(int) (sent++ % MESSAGES)].run();
        clock.advanceMillis(1);
    }

    @TearDown
    public void check() {
        assertThat(delivered).as("%s", home.bus.ledger().drops()).isEqualTo(sent);
    }

    @Override
    public void updateState(Value state) {
        delivered++;
    }

    @Override
    public void postCommand(Value command) {
        delivered++;
    }

    @Override
    public void trigger(String event) {
        delivered++;
    }

    private static String topic(int index) {
        return "house/device" + index + "/value";
    }
}

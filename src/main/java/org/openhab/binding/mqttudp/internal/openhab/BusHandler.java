/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.HeardTopics;
import org.openhab.binding.mqttudp.internal.bus.Observer;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.Registration;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.bus.SystemScheduler;
import org.openhab.binding.mqttudp.internal.channel.ChannelEnvironment;
import org.openhab.binding.mqttudp.internal.channel.Conversions;
import org.openhab.binding.mqttudp.internal.channel.EchoTracker;
import org.openhab.binding.mqttudp.internal.channel.UpdateGate;
import org.openhab.binding.mqttudp.internal.node.Overheard;
import org.openhab.binding.mqttudp.internal.openhab.discovery.BusDiscovery;
import org.openhab.binding.mqttudp.internal.transport.LinkState;
import org.openhab.binding.mqttudp.internal.transport.Subnet;
import org.openhab.binding.mqttudp.internal.transport.UdpTransport;
import org.openhab.core.common.NamedThreadFactory;
import org.openhab.core.net.NetworkAddressService;
import org.openhab.core.thing.Bridge;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.binding.BaseBridgeHandler;
import org.openhab.core.thing.binding.ThingHandlerService;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;

/** The bridge: owns one {@link Bus}, which outlives reconfigurations, so that child Things stay subscribed. */
@NonNullByDefault
public class BusHandler extends BaseBridgeHandler {
    private static final int MAX_UPDATE_RATE = 100_000;
    private static final int TRANSFORMER_THREADS = 4;
    private static final int MAX_HEARD_TOPICS = 4_096;
    private static final long COUNTER_PERIOD_SECONDS = 2;
    private static final String CHANNEL_UNDELIVERED = "undelivered";

    private final NetworkAddressService network;
    private final ThreadFactory threads;
    private final Bus bus;
    private final ChannelEnvironment environment;
    private final HeardTopics heardTopics;
    private final Overheard overheard;
    private final ChannelSet triggers;
    private final BusCounters counters;
    private final Set<Runnable> statusListeners = ConcurrentHashMap.newKeySet();

    private List<String> faults = List.of();
    private @Nullable Future<?> counterJob;

    BusHandler(Bridge bridge, NetworkAddressService network, Conversions conversions, EchoTracker echoes) {
        super(bridge);
        this.network = network;
        String uid = bridge.getUID().getAsString();
        threads = new NamedThreadFactory("binding-" + uid, true);
        bus = new Bus(new SystemScheduler(threads), new BusLog(uid));
        UpdateGate gate = new UpdateGate(new SystemScheduler(threads), bus.ledger());
        environment = new ChannelEnvironment(bus, gate, conversions, echoes, transformers(threads));
        heardTopics = new HeardTopics(bus, MAX_HEARD_TOPICS);
        triggers = new ChannelSet(environment, this, this::getCallback, () -> {});
        counters = new BusCounters(bus, this::updateState);
        overheard = new Overheard(bus);
        bus.observe(heardTopics);

        UpdateGate.Inlet undelivered = gate.newInlet(uid + ":" + CHANNEL_UNDELIVERED);
        bus.observe(new Observer() {
            @Override
            public void unacknowledged(String topic) {
                undelivered.offerEvent(() -> triggerChannel(CHANNEL_UNDELIVERED, topic));
            }
        });
    }

    /** Not openHAB's shared pool, which a slow transformation would block. The threads end when idle. */
    private static Executor transformers(ThreadFactory threads) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                TRANSFORMER_THREADS, TRANSFORMER_THREADS, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    public ChannelEnvironment environment() {
        return environment;
    }

    public HeardTopics heardTopics() {
        return heardTopics;
    }

    public Overheard.Records overheard() {
        return overheard.records();
    }

    /** For whatever else runs threads on behalf of this bridge. */
    public ThreadFactory threads() {
        return threads;
    }

    /** openHAB's own notice comes late, and not at all where a restart ends in the same status. */
    Registration onStatus(Runnable listener) {
        statusListeners.add(listener);
        return () -> statusListeners.remove(listener);
    }

    @Override
    public Collection<Class<? extends ThingHandlerService>> getServices() {
        return List.of(BusActions.class, BusDiscovery.class);
    }

    @Override
    public void initialize() {
        try {
            start(new Parameters(getConfig().getProperties()));
        } catch (SettingException e) {
            show(Statuses.misconfigured(e.getMessage()));
            statusListeners.forEach(Runnable::run);
        }
    }

    private synchronized void start(Parameters parameters) throws SettingException {
        BusSettings settings = BusSettings.of(parameters);
        environment.gate.setRate(parameters.integer("updateRate", UpdateGate.DEFAULT_RATE, 1, MAX_UPDATE_RATE));
        show(Statuses.UNKNOWN);
        triggers.follow(getThing().getChannels().stream()
                .filter(channel -> ChannelSet.typeOf(channel) != null)
                .toList());
        faults = Stream.concat(ChannelSet.unknown(parameters).stream(), triggers.faults().stream())
                .toList();
        counterJob =
                scheduler.scheduleWithFixedDelay(counters::showChanges, 0, COUNTER_PERIOD_SECONDS, TimeUnit.SECONDS);
        overheard.listenUnder(List.of(settings.network(), settings.keys().current()));
        bus.start(
                settings,
                new UdpTransport(settings.network(), network::getConfiguredBroadcastAddress, threads),
                this::linkChanged);
    }

    @Override
    public synchronized void dispose() {
        bus.stop();
        triggers.stop();
        Future<?> job = counterJob;
        if (job != null) {
            job.cancel(false);
        }
    }

    @Override
    public void handleCommand(ChannelUID channelUID, Command command) {
        if (command == RefreshType.REFRESH) {
            counters.refresh(channelUID.getId());
        }
    }

    private void linkChanged(LinkState link) {
        synchronized (this) {
            if (!link.equals(bus.link())) {
                return; // Disposed meanwhile.
            }
            if (link instanceof LinkState.Up up) {
                updateProperties(properties(up));
                show(Statuses.withFaults(Statuses.ONLINE, faults));
            } else if (link instanceof LinkState.Down down) {
                show(Statuses.unreachable(down.cause()));
            }
        }
        statusListeners.forEach(Runnable::run);
    }

    static Map<String, String> properties(LinkState.Up link) {
        String buffer = link.receiveBuffer() / 1024 + " KiB";
        if (link.receiveBuffer() < UdpTransport.RECEIVE_BUFFER) {
            buffer += " of " + UdpTransport.RECEIVE_BUFFER / 1024 + " asked for";
        }
        return Map.of(
                "sendingTo", join(link.destinations().stream().map(to -> to.getHostString() + ":" + to.getPort())),
                "acceptingFrom", join(link.allowedSenders().stream().map(Subnet::toString)),
                "receiveBuffer", buffer);
    }

    private static String join(Stream<String> addresses) {
        return String.join(", ", addresses.toList());
    }

    private void show(ThingStatusInfo status) {
        updateStatus(status.getStatus(), status.getStatusDetail(), status.getDescription());
    }
}

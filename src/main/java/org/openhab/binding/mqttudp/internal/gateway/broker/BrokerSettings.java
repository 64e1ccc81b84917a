/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/**
 * How to reach a broker and log in. An empty text is not set.
 *
 * @param keepAlive in seconds
 * @param triesMqtt5 if false, only 3.1.1 is spoken
 */
@NonNullByDefault
public record BrokerSettings(
        List<BrokerAddress> brokers,
        String username,
        String password,
        String clientId,
        int keepAlive,
        boolean cleanSession,
        boolean triesMqtt5,
        TlsFiles tls,
        String statusTopic) {
    private static final int DEFAULT_KEEP_ALIVE = 60;
    private static final int MAX_TWO_BYTES = 65_535;

    public static BrokerSettings of(Parameters parameters) throws SettingException {
        List<BrokerAddress> brokers = brokers(parameters);
        TlsFiles tls = TlsFiles.of(parameters);
        if (tls.isSet() && brokers.stream().noneMatch(broker -> broker.scheme().isSecure())) {
            throw new SettingException(
                    "caFile and certFile protect nothing unless a broker starts with ssl:// or wss://");
        }
        String username = field("username", parameters.text("username"));
        String password = field("password", parameters.verbatim("password"));
        if (username.isEmpty() && !password.isEmpty()) {
            throw new SettingException("A password needs a username");
        }
        String clientId = field("clientId", parameters.text("clientId"));
        boolean cleanSession = parameters.flag("cleanSession", true);
        if (clientId.isEmpty() && !cleanSession) {
            throw new SettingException("A session that is not clean needs a clientId, by which the broker finds it");
        }
        String statusTopic = parameters.topic("statusTopic");
        String fault = BrokerLink.topicFault(statusTopic);
        if (fault != null) {
            throw parameters.wrong("statusTopic", "is wrong: " + fault);
        }
        return new BrokerSettings(
                brokers,
                username,
                password,
                clientId.isEmpty() ? uniqueClientId() : clientId,
                parameters.integer("keepAlive", DEFAULT_KEEP_ALIVE, 0, MAX_TWO_BYTES),
                cleanSession,
                triesMqtt5(parameters),
                tls,
                statusTopic);
    }

    private static List<BrokerAddress> brokers(Parameters parameters) throws SettingException {
        if (parameters.text("brokers").contains("@")) {
            throw new SettingException("A broker's URL holds a login. Give the username and password by themselves");
        }
        Set<BrokerAddress> brokers = new LinkedHashSet<>();
        for (String word : parameters.words("brokers")) {
            brokers.add(BrokerAddress.parse(word));
        }
        if (brokers.isEmpty()) {
            throw new SettingException("brokers is not set. Give a URL such as tcp://192.168.1.5:1883");
        }
        return List.copyOf(brokers);
    }

    private static String field(String name, String value) throws SettingException {
        if (value.indexOf('\0') >= 0 || value.getBytes(UTF_8).length > MAX_TWO_BYTES) {
            throw new SettingException(name + " holds a NUL or is longer than MQTT allows");
        }
        return value;
    }

    /** 23 letters and digits, which every broker must accept. */
    private static String uniqueClientId() {
        return "mqttudp" + HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits());
    }

    private static boolean triesMqtt5(Parameters parameters) throws SettingException {
        return switch (parameters.text("mqttVersion").toLowerCase(Locale.ROOT).replaceAll("mqtt|[v. ]", "")) {
            case "", "5", "50" -> true;
            case "3", "311" -> false;
            default -> throw parameters.wrong("mqttVersion", "is neither 5 nor 3.1.1");
        };
    }

    @Override
    public String toString() {
        return clientId + " at " + brokers;
    }
}

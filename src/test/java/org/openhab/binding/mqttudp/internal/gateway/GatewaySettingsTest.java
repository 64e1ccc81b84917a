/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.UUID;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.binding.mqttudp.internal.gateway.testing.Host;

class GatewaySettingsTest {
    private static GatewaySettings settings(String... overrides) {
        return Host.settings(Stream.concat(Stream.of("brokers=broker", "routes=home/# both"), Stream.of(overrides))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "Broker, tcp://broker:1883",
        "my_broker:1884, tcp://my_broker:1884",
        "mqtt://10.0.0.1/, tcp://10.0.0.1:1883",
        "MQTTS://broker, ssl://broker:8883",
        "tcp://[::1]:1, tcp://[::1]:1",
        "ws://broker:9001, ws://broker:9001",
        "wss://broker/mqtt?token=hunter2, wss://broker:443/mqtt"
    })
    void readsUrlsAsPeopleWriteThem(String written, String meant) {
        assertThat(settings("brokers=" + written).broker().brokers()).hasToString("[" + meant + "]");
    }

    @ParameterizedTest
    @CsvSource({"5, true", "V5, true", "5.0, true", "3.1.1, false", "V3, false", "mqttv311, false"})
    void readsVersions(String written, boolean triesMqtt5) {
        assertThat(settings("mqttVersion=" + written).broker().triesMqtt5()).isEqualTo(triesMqtt5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            brokers=                            | brokers is not set
            brokers=http://broker?t=hunter2     | does not start with tcp://
            brokers=broker:99999                | has a port
            brokers=tcp://broker/mqtt           | has a path
            brokers=tcp:/broker                 | is not a URL
            brokers=tcp://anna:hunter2,x@broker | holds a login
            routes=                             | routes is not set
            password=hunter2                    | needs a username
            cleanSession=false                  | needs a clientId
            mqttVersion=4                       | neither 5 nor 3.1.1
            keepAlive=-1                        | from 0 to 65535
            statusTopic=a/#                     | wildcard
            retain=true                         | matches no route
            retain=home/#/a                     | is not a topic filter
            certFile=a.pem                      | go together
            caFile=missing.pem                  | does not exist
            caFile=-----BEGIN hunter2           | not its content
            """)
    void aWrongSettingIsNamedWithoutSecrets(String assignment, String cause) {
        assertThatThrownBy(() -> settings(assignment))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void defaultsAreSafeAndPrintNoSecret() {
        GatewaySettings settings = settings("username=anna", "password=hunter2");

        assertThat(settings.toString()).doesNotContain("hunter2");
        assertThat(settings.broker().cleanSession()).isTrue();
        assertThat(settings.broker().clientId())
                .matches("[a-z0-9]{23}")
                .isNotEqualTo(settings().broker().clientId());
    }

    @Test
    void theJobDependsOnBrokersAndRoutesButNotOnTheirSpelling() {
        Job job = job("brokers=a,b", "routes=x/#\ny both");

        assertThat(job("brokers=mqtt://B:1883 a", "routes=y  BOTH 0\ntopic x/# out", "clientId=other"))
                .isEqualTo(job);
        assertThat(job("brokers=a", "routes=x/#\ny both")).isNotEqualTo(job);
        assertThat(job("brokers=a,b", "routes=x/#\ny in")).isNotEqualTo(job);
    }

    private static Job job(String... assignments) {
        return Job.of(Host.settings(assignments), UUID.randomUUID().toString());
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.NetworkInterface;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one openHAB that all tests of a run share, since it is slow to start. */
public final class SharedOpenHab {
    public static final Path ADDON = Path.of(System.getProperty("addon.jar"));
    public static final String INSTALLED_ADDON = "addons/" + ADDON.getFileName();

    /** A locale with a decimal comma, so that any value that depends on it shows. */
    private static final String JAVA_OPTIONS = "-Xmx512m -Duser.language=de -Duser.country=DE ";

    private static final String SETTINGS = """
            org.openhab.i18n:language=en
            org.openhab.i18n:region=GB
            org.openhab.i18n:measurementSystem=SI
            org.openhab.i18n:timezone=Europe/Berlin
            org.openhab.addons:remote=false
            """;

    private static SharedOpenHab instance;

    public final OpenHab openHab;
    public final Rest rest;

    private SharedOpenHab() {
        assertThat(OpenHab.unchecked(() -> NetworkInterface.networkInterfaces()
                        .map(NetworkInterface::getName)
                        .toList()))
                .as("openHAB runs only where loopback is the one network")
                .containsExactly("lo");
        openHab = new OpenHab(
                Path.of(System.getProperty("openhab.dist")).toAbsolutePath(),
                ADDON.resolveSibling("openhab"),
                System.getProperty("openhab.java", System.getProperty("java.home")),
                JAVA_OPTIONS + System.getProperty("openhab.options", ""));
        openHab.install(fresh -> {
            fresh.write("conf/services/runtime.cfg", SETTINGS);
            fresh.write("addons/test-services.jar", TestServices.bundle());
            fresh.copy(ADDON, INSTALLED_ADDON);
        });
        String output = openHab.console(
                "openhab:users add " + OpenHab.USER + " " + OpenHab.PASSWORD + " administrator",
                "openhab:users addApiToken " + OpenHab.USER + " tests all");
        Matcher token = Pattern.compile("oh\\.tests\\.\\w+").matcher(output);
        assertThat(token.find()).as(output).isTrue();
        rest = new Rest(token.group());
        awaitBinding();
    }

    public static synchronized SharedOpenHab get() {
        if (instance == null) {
            instance = new SharedOpenHab();
        }
        return instance;
    }

    public void awaitBinding() {
        await("the binding's Thing types")
                .atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> rest.get("/thing-types/mqttudp:bus").isJsonObject());
    }
}

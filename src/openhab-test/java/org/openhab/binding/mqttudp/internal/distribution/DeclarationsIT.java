/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

@DisabledIfSystemProperty(named = "quick", matches = "true", disabledReason = "-Dquick builds only one jar")
class DeclarationsIT {
    /** Class files, the manifest's imports and OSGI-INF are all entries. */
    @Test
    void theJarBuiltAgainstTheDeclarationsEqualsTheOneBuiltAgainstOpenHab() throws IOException {
        Map<String, Long> real = checksums(System.getProperty("addon.jar"));

        assertThat(real.keySet())
                .anyMatch(name -> name.startsWith("OSGI-INF/"))
                .anyMatch(name -> name.endsWith("/BusHandler.class"));
        assertThat(checksums(System.getProperty("declared.jar"))).containsExactlyInAnyOrderEntriesOf(real);
    }

    private static Map<String, Long> checksums(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.stream().collect(Collectors.toMap(ZipEntry::getName, ZipEntry::getCrc));
        }
    }
}

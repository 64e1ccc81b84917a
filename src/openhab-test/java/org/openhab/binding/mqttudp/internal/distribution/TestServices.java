/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.distribution.services.Activator;

/** Packs the package {@code services} as a bundle. It stands in for add-ons, which a bare distribution lacks. */
final class TestServices {
    private static final String MANIFEST = """
            Manifest-Version: 1.0
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: mqttudp.test.services
            Bundle-Activator: %s
            DynamicImport-Package: *
            """;

    private TestServices() {}

    static byte[] bundle() {
        return OpenHab.unchecked(() -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Manifest manifest = new Manifest(new ByteArrayInputStream(
                    MANIFEST.formatted(Activator.class.getName()).getBytes(UTF_8)));
            Path folder = Path.of(Activator.class.getResource("Activator.class").toURI())
                    .getParent();
            try (JarOutputStream jar = new JarOutputStream(bytes, manifest);
                    Stream<Path> classes = Files.list(folder)) {
                for (Path file : classes.toList()) {
                    jar.putNextEntry(new JarEntry(
                            Activator.class.getPackageName().replace('.', '/') + "/" + file.getFileName()));
                    Files.copy(file, jar);
                }
            }
            return bytes.toByteArray();
        });
    }
}

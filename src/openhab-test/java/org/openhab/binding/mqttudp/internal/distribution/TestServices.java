/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

import org.openhab.binding.mqttudp.internal.distribution.services.Activator;

/** Packs test code as a bundle. The package {@code services} stands in for add-ons, which a bare distribution lacks. */
final class TestServices {
    private static final String MANIFEST = """
            Manifest-Version: 1.0
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: %s
            Bundle-Activator: %s
            DynamicImport-Package: *
            """;

    private TestServices() {}

    static byte[] bundle() {
        return bundle(Activator.class);
    }

    /** A bundle of the packages that these classes are in. The first class is its activator. */
    static byte[] bundle(Class<?>... classes) {
        return OpenHab.unchecked(() -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            String name = "mqttudp.test." + classes[0].getPackageName().replaceAll(".*\\.", "");
            Manifest manifest = new Manifest(new ByteArrayInputStream(
                    MANIFEST.formatted(name, classes[0].getName()).getBytes(UTF_8)));
            try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
                for (Class<?> each : classes) {
                    addPackage(jar, each);
                }
            }
            return bytes.toByteArray();
        });
    }

    private static void addPackage(JarOutputStream jar, Class<?> member) throws IOException, URISyntaxException {
        Path folder = Path.of(
                        member.getResource(member.getSimpleName() + ".class").toURI())
                .getParent();
        try (Stream<Path> classes = Files.list(folder)) {
            for (Path file : classes.toList()) {
                jar.putNextEntry(new JarEntry(member.getPackageName().replace('.', '/') + "/" + file.getFileName()));
                Files.copy(file, jar);
            }
        }
    }
}

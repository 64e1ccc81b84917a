/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

class ArchitectureTest {
    private static final String ROOT = ArchitectureTest.class.getPackageName();
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    private static final String ENGINE = "protocol transport bus channel node gateway";
    private static final Map<String, String> MAY_USE = Map.of(
            "protocol", "javax.crypto",
            "transport", "",
            "bus", "protocol transport",
            "channel", "protocol bus",
            "node", "protocol bus channel",
            "gateway", "protocol transport bus com.hivemq io.netty io.reactivex javax.net javax.crypto javax.security",
            "openhab", ENGINE + " org.openhab.core org.osgi org.slf4j javax.measure",
            "viewer", ENGINE + " com.google.gson com.sun.net.httpserver",
            "demo", ENGINE,
            "cli", ENGINE + " viewer demo picocli com.google.gson");

    static Set<String> packages() {
        return MAY_USE.keySet();
    }

    @ParameterizedTest
    @MethodSource("packages")
    void usesOnlyWhatLiesBelowIt(String name) {
        String[] allowed = Stream.of((name + " java org.eclipse.jdt.annotation " + MAY_USE.get(name)).split(" +"))
                .map(used -> (MAY_USE.containsKey(used) ? ROOT + "." + used : used) + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(ROOT + "." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .allowEmptyShould(true)
                .check(SOURCE);
    }

    @Test
    void everyClassBelongsToAKnownPackage() {
        classes()
                .should()
                .resideInAnyPackage(packages().stream()
                        .map(name -> ROOT + "." + name + "..")
                        .toArray(String[]::new))
                .check(SOURCE);
    }
}

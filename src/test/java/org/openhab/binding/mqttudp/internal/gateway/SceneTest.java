/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway;

import java.nio.file.Path;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.openhab.binding.mqttudp.internal.gateway.testing.Phone;
import org.openhab.binding.mqttudp.internal.gateway.testing.Scene;
import org.openhab.binding.mqttudp.internal.gateway.testing.WallSwitch;

/** Gives each test a fresh {@link Scene}. */
abstract class SceneTest {
    @Parameter
    Scene.Kind kind;

    Scene scene;
    Phone phone;
    WallSwitch wall;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        scene = new Scene(kind, directory);
        phone = scene.phone;
        wall = scene.wall;
    }

    @AfterEach
    void tearDown() throws Exception {
        if (scene != null) {
            scene.close();
        }
    }
}

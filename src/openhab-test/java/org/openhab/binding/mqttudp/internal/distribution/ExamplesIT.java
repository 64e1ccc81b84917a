/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.Browser;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** The manual's examples, as they stand, against the demo house. */
class ExamplesIT extends DistributionTest {
    private static final String PAGES = "/ui/components/ui:page";

    @Test
    void theThingsAndItemsFilesRunTheHouse() throws IOException {
        write("conf/items/house.items", example("house.items"));
        write("conf/things/house.things", example("house.things"));

        runTheHouse();
    }

    @Test
    void theYamlFileRunsTheHouse() throws IOException {
        assumeTrue(openHab.majorVersion() >= 5, "YAML Things need openHAB 5");
        write("conf/yaml/house.yaml", example("house.yaml"));

        runTheHouse();
    }

    @Test
    void theDemosPageSwitchesTheLight() throws IOException {
        JsonObject stored = JsonParser.parseString(Files.readString(Path.of("src/openhab-test/demo/overview.json")))
                .getAsJsonObject();
        try (Browser browser = new Browser();
                UdpPeer plc = new UdpPeer(DemoWithOpenHab.BUS_PORT)) {
            write("conf/items/house.items", example("house.items"));
            write("conf/things/house.things", example("house.things"));
            eventually(() -> {
                plc.publish("hall/light", "OFF");
                assertThat(rest.get("/items/Hall_Light").toString()).contains("\"state\":\"OFF\"");
            });
            rest.send(
                    "POST",
                    PAGES,
                    stored.getAsJsonObject("overview").get("value").toString());
            try {
                browser.open(OpenHab.ADDRESS);
                browser.find("li", "Den blind");
                browser.find(".toggle").click();

                assertThat(plc.nextPublish()).isEqualTo("hall/light=ON");
            } finally {
                rest.send("DELETE", PAGES + "/overview", "");
            }
        }
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("doc", "examples", name));
    }

    private void runTheHouse() {
        awaitStatus(BRIDGE, "ONLINE");
        eventually(() -> assertThat(rest.get("/links").getAsJsonArray()).hasSize(6));
        eventually(() -> assertThat(rest.status("mqttudp:topic:home:house")).matches("ONLINE|UNKNOWN.*"));
        try (CliProcess house = new CliProcess(CliProcess.bareCommand("demo", "--http-port=0", "--seconds=300"))) {
            house.awaitOutput("Packets sent: 1. Other devices reached: 7 of 7. Echoes: 0.");
            awaitState("Hall_Light", "ON");
            awaitState("Den_Blind", "30");
            awaitState("Hygrometer_Location", "Cellar");
            eventually(() -> {
                assertThat(rest.state("House_Power")).matches("\\d{3} W");
                assertThat(rest.state("Outside_Temperature")).matches("[\\d.]+ °C");
                assertThat(rest.state("Cellar_Humidity")).matches("[56]\\d %");
            });

            rest.command("Hall_Light", "OFF");
            house.awaitOutput("heard OFF and switches the lamp");
            rest.command("Den_Blind", "DOWN");
            house.awaitOutput("heard DOWN");
            awaitState("Den_Blind", "100");
            rest.command("Hygrometer_Location", "Attic");
            house.awaitOutput("stores node/location = 'Attic'");

            assertThat(rest.get("/things").getAsJsonArray())
                    .hasSize(3)
                    .extracting(thing -> Rest.statusText(thing.getAsJsonObject().getAsJsonObject("statusInfo")))
                    .containsOnly("ONLINE");
            assertThat(log()).doesNotContain("[WARN ]", "[ERROR]");
        }
    }
}

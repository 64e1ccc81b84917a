/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.node.ConfigurableNode;
import org.openhab.binding.mqttudp.internal.protocol.Packet;
import org.openhab.binding.mqttudp.internal.protocol.PacketEncoder;
import org.openhab.binding.mqttudp.internal.protocol.PacketType;
import org.openhab.binding.mqttudp.internal.protocol.Signer;
import org.openhab.binding.mqttudp.internal.testing.Browser;
import org.openhab.binding.mqttudp.internal.testing.CliProcess;
import org.openhab.binding.mqttudp.internal.testing.Loopback;
import org.openhab.binding.mqttudp.internal.testing.RecordingLog;
import org.openhab.binding.mqttudp.internal.testing.UdpPeer;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page, from the built jar, in a real browser. */
class ViewerPageIT {
    private static Browser browser;

    private final int port = Loopback.freePort();
    private final UdpPeer peer = new UdpPeer(port, "127.0.0.21");
    private CliProcess view;
    private String url;

    @BeforeEach
    void openPage() {
        if (browser == null) {
            browser = new Browser();
        }
        browser.resize(1280, 800);
        browser.preferDark(false);
        startViewer("--http-port=0");
        browser.open(url);
        browser.find("#link", "Live on 127.255.255.255:" + port);
        browser.takeErrors();
    }

    private void startViewer(String... options) {
        view = CliProcess.start(
                port,
                Stream.concat(Stream.of("view", "--seconds=300"), Stream.of(options))
                        .toArray(String[]::new));
        url = view.awaitError("http://").replaceFirst(".* at ", "");
    }

    @AfterEach
    void stop() {
        peer.close();
        if (view != null) {
            view.close();
        }
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private void press(CharSequence... keys) {
        Stream.of(keys).forEach(key -> browser.driver.switchTo().activeElement().sendKeys(key));
    }

    private void expectTexts(String selector, String... texts) {
        Browser.eventually()
                .untilAsserted(() -> assertThat(browser.texts(selector)).containsExactly(texts));
    }

    @Test
    void showsSearchesPlotsAndExportsTopics() {
        browser.find("#topics .empty", "Nothing heard yet");
        peer.publish("hall/light", "ON");
        peer.publish("hall/temp", "20.5");
        try (UdpPeer second = new UdpPeer(port, "127.0.0.22")) {
            second.publish("hall/temp", "22");
        }
        expectTexts("#topics td.value", "", "ON", "22");

        browser.find("#topics tbody tr", "temp").click();
        browser.find("#topics .senders", "127.0.0.21");
        expectTexts("#topics .senders .mono", "20.5", "22");
        assertThat(browser.count("#topics .plot .line")).isEqualTo(2);

        browser.type("#search", "light");
        expectTexts("#topics td.name", "hall/light");
        browser.find("#export").click();
        assertThat(browser.find("#things").getDomProperty("value"))
                .contains("Type switch", "\"hall/light\"", "port=" + port)
                .doesNotContain("temp");
        assertThat(browser.find("#items").getDomProperty("value")).startsWith("Switch ");
        browser.find("dialog section button").click();
        browser.find("dialog button", "Copied");
        press(Keys.ESCAPE);
        browser.type("#search", "nowhere");
        browser.find("#topics .empty", "Nothing matches");
        assertThat(browser.takeErrors()).isEmpty();
    }

    @Test
    void worksByKeyboardAlone() {
        peer.publish("hall/fan", "OFF");
        peer.publish("hall/light", "OFF");
        browser.find("#topics tbody tr", "light");

        press("/", Keys.TAB, Keys.TAB, Keys.ARROW_LEFT);
        expectTexts("#topics td.name", "hall2");
        press(Keys.ARROW_RIGHT);
        browser.find("#topics tbody tr", "light");
        press(Keys.END, Keys.ENTER);
        browser.find("#topics .details h2", "hall/light");
        press(Keys.ESCAPE);
        expectTexts("#topics .details");
        press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER, "ON", Keys.ENTER);
        assertThat(peer.nextPublish()).isEqualTo("hall/light=ON");
        browser.find("#topics td.from", "this viewer");

        browser.find("#topics-tab").sendKeys(Keys.ARROW_RIGHT);
        browser.find("#packets td", "PUBLISH");
    }

    @Test
    void sendsAndTellsHowItEnded() {
        browser.type("#publish [name=topic]", "garage/door");
        browser.type("#publish [name=value]", "x".repeat(130), Keys.ENTER);
        browser.find("#outcome.failed", "Did not send");

        browser.find("#publish [name=acknowledged]").click();
        browser.type("#publish [name=value]", "CLOSE", Keys.ENTER);
        peer.send(Packet.puback(1, peer.next(PacketType.PUBLISH).number()));
        browser.find("#outcome", "it was acknowledged");

        browser.find("#choose-request").click();
        browser.type("#request input", "garage/#", Keys.ENTER);
        assertThat(peer.next(PacketType.SUBSCRIBE).topic()).isEqualTo("garage/#");

        browser.find("#hosts-tab").click();
        browser.find("#ping").click();
        peer.next(PacketType.PINGREQ);
        LongStream.of(1, 2, 4).forEach(number -> peer.send(Packet.PINGRESP.stamped(number, Packet.ABSENT)));
        assertThat(browser.find("#hosts tbody tr", "1 of 4").getText()).contains("127.0.0.21", "25%");
    }

    @Test
    void logsEveryDatagramAndPauses() {
        browser.find("#packets-tab").click();
        peer.send(PacketEncoder.encode(
                Packet.publish("a", "1".getBytes(UTF_8), 1, false).stamped(4711, Packet.ABSENT), new Signer("k")));
        peer.send(new byte[] {0x10, 0x41});
        browser.find("#packets tr.dropped", "malformed").click();
        browser.find("#packets .details", "not part of MQTT/UDP");
        browser.find("#packets .hex", "10 41");
        browser.find("#packets tbody tr", "QoS 1").click();
        assertThat(browser.find("#packets .details", "4711").getText()).contains("the viewer has no key");

        peer.publish("while/paused", "1");
        browser.find("#topic-count", "2");
        assertThat(browser.count("#packets tbody tr")).isEqualTo(2);
        browser.find("#pause[aria-pressed=true]").click();
        browser.find("#packets tbody tr", "while/paused");

        browser.find("#show-drops", "1 dropped").click();
        expectTexts("#packets td.marks", "malformed");
        assertThat(browser.takeErrors()).isEmpty();
    }

    @Test
    void editsANodesSettings() {
        Bus bus = Loopback.startBus(port, new RecordingLog());
        try (ConfigurableNode node = new ConfigurableNode(
                bus, "n1", Map.of("node/location", "Attic", "info/ver", "1.2"), (item, value) -> !value.isEmpty())) {
            browser.find("#nodes-tab").click();
            browser.find("#nodes .empty", "Find nodes");
            browser.find("#find-nodes").click();
            assertThat(browser.find(".setting input[readonly]").getDomProperty("value"))
                    .isEqualTo("1.2");

            WebElement location = browser.find(".setting input:not([readonly])");
            location.sendKeys(Keys.chord(Keys.CONTROL, "a"), "Cellar");
            peer.publish("time/passes", "1");
            browser.find("#topic-count", "3");
            location.sendKeys(Keys.ENTER);
            browser.find("#outcome", "is now 'Cellar'");
            assertThat(node.get("node/location")).isEqualTo("Cellar");

            location.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, Keys.ENTER);
            browser.find("#outcome.failed", "did not take");
        } finally {
            bus.stop();
        }
    }

    @Test
    void markupStaysTextAndNothingOverflowsAPhone() {
        String markup = "<img src=x onerror=document.title=1><b id=injected>";
        browser.resize(360, 700);
        peer.publish(markup, markup);
        peer.publish("__proto__/" + "wide".repeat(50), "wide".repeat(200));
        peer.send(Packet.publish("$SYS/conf/" + markup + "/node/name", markup.getBytes(UTF_8), 0, true));

        browser.find("#topics td.name", "__proto__").click();
        browser.find("#topics .details", "widewide");
        for (String tab : List.of("topics", "packets", "hosts", "nodes")) {
            browser.find("#" + tab + "-tab").click();
            browser.find("#" + tab, markup);
            assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth"))
                    .as(tab)
                    .isEqualTo(360L);
        }
        assertThat(browser.count("#injected, img[src=x]")).isZero();
        assertThat(browser.driver.getTitle()).isEqualTo("MQTT/UDP viewer");
        assertThat(browser.takeErrors()).isEmpty();
    }

    @Test
    void followsTheSystemsThemeUntilToldOtherwise() {
        Supplier<String> paper = () -> browser.find("html").getCssValue("background-color");
        String light = paper.get();
        browser.preferDark(true);
        assertThat(paper.get()).isNotEqualTo(light);

        browser.find("#theme").click();
        browser.open(url);
        assertThat(paper.get()).isEqualTo(light);
    }

    @Test
    void saysWhenItIsDisconnectedAndComesBackWithTheToken(@TempDir Path folder) throws IOException {
        peer.publish("before/restart", "1");
        browser.find("#packets-tab").click();
        browser.find("#packets td", "before/restart");
        assertThat(view.terminate()).isEqualTo(143);
        assertThat(view.errors()).hasSize(1);
        browser.find("#trouble", "does not answer");

        startViewer(
                "--http-port=" + URI.create(url).getPort(),
                "--key-file=" + Files.writeString(folder.resolve("key"), "secret"));
        browser.find("#trouble", "token");
        browser.driver.get(url);
        browser.find("#link", "signed");
        assertThat(browser.driver.getCurrentUrl()).doesNotContain("token");
        peer.publish("after/restart", "1");
        browser.find("#packets-tab").click();
        expectTexts("#packets td.marks", "unsigned");
    }

    @Test
    void staysUsableWithTenThousandTopics() {
        Browser.eventually().untilAsserted(() -> {
            IntStream.range(0, 10_000).forEach(i -> peer.publish("plant/" + i, Integer.toString(i)));
            assertThat(browser.texts("#topic-count")).containsExactly("10,000");
        });
        browser.find("#topics .note", "10,000 topics");
        assertThat(browser.count("#topics tbody tr")).isEqualTo(200);

        browser.type("#search", "plant/9876");
        expectTexts("#topics td.value", "9876");
    }
}

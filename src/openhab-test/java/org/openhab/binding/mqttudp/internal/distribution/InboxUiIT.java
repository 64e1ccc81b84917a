/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;

import org.junit.jupiter.api.Test;
import org.openhab.binding.mqttudp.internal.testing.Browser;

class InboxUiIT extends DiscoveryTestBase {
    private Browser browser;

    /** Anywhere, as dialogs lie outside the page. */
    private void click(String selector, String text) {
        browser.driver.executeScript("arguments[0].click()", browser.find(selector, text));
    }

    @Test
    void aUserGoesFromTheInboxToALinkedItem() {
        try (MainUi ui = new MainUi()) {
            browser = ui.browser;
            try {
                walk(ui);
            } finally {
                browser.screenshot("inbox-to-item-" + openHab.majorVersion());
            }
        }
    }

    private void walk(MainUi ui) {
        addBridge(Map.of());
        peer.publish("hall/temp", "21.5 °C");
        peer.publish("<img src=x onerror=document.title='markup'>/a", "1");
        eventually(() -> assertThat(inbox()).hasSize(2));

        ui.open("/settings/things/inbox");
        browser.find(".media-item > a", "hall/#");
        browser.screenshot("inbox-" + openHab.majorVersion());
        assertThat(browser.count("img[src=x]")).isZero();

        click(".media-item > a", "hall/#");
        click(".modal-in .actions-button, .modal-in .list-button", "Add as Thing");
        eventually(() -> assertThat(browser.driver
                        .executeScript(
                                "return [...document.querySelectorAll('.dialog.modal-in input')].map(i => i.value).join()")
                        .toString())
                .contains("hall"));
        click(".dialog.modal-in .dialog-button:last-child", "OK");
        awaitStatus(THING, "ONLINE");

        ui.open("/settings/things/" + THING);
        browser.find(".page", "Automatic Channels");
        browser.screenshot("thing-" + openHab.majorVersion());
        click(".tab-link", "Channels");
        click(".channel-item > a", "hall-temp");
        click(".channel-item .item-link", "Add Link to Item");
        click("label.item-radio", "Create a new Item");
        browser.find(".quick-link-form");
        click(".button-large", "Link");

        eventually(() -> assertThat(rest.get("/items").getAsJsonArray())
                .singleElement()
                .satisfies(item -> {
                    assertThat(text(item, "type")).isEqualTo("Number:Temperature");
                    assertThat(text(item, "state")).isEqualTo("21.5 °C");
                }));
    }
}

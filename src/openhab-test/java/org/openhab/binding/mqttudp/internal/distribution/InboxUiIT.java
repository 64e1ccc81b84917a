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

    private void click(String selector, String text) {
        browser.driver.executeScript("arguments[0].click()", browser.find(selector, text));
    }

    @Test
    void aUserGoesFromTheInboxToALinkedItem() {
        try (Browser opened = new Browser()) {
            browser = opened;
            try {
                walk();
            } finally {
                browser.screenshot("inbox-to-item-" + openHab.majorVersion());
            }
        }
    }

    private void walk() {
        addBridge(Map.of());
        peer.publish("hall/temp", "21.5 °C");
        peer.publish("<img src=x onerror=document.title='markup'>/a", "1");
        eventually(() -> assertThat(inbox()).hasSize(2));

        browser.open(OpenHab.ADDRESS + "/settings/things/inbox");
        browser.type("input[name=username]", OpenHab.USER);
        browser.type("input[name=password]", OpenHab.PASSWORD + "\n");
        browser.find(".panel-left a", "Settings");
        browser.open(OpenHab.ADDRESS + "/settings/things/inbox");
        browser.find(".page-current .item-link", "hall/#");
        browser.screenshot("inbox-" + openHab.majorVersion());
        assertThat(browser.count("img[src=x]")).isZero();

        click(".page-current .item-link", "hall/#");
        click(".modal-in .actions-button, .modal-in .list-button", "Add as Thing");
        eventually(() -> assertThat(browser.driver
                        .executeScript(
                                "return [...document.querySelectorAll('.dialog.modal-in input')].map(i => i.value).join()")
                        .toString())
                .contains("hall"));
        click(".dialog.modal-in .dialog-button:last-child", "OK");
        awaitStatus(THING, "ONLINE");

        browser.open(OpenHab.ADDRESS + "/settings/things/" + THING);
        browser.find(".page-current", "Automatic Channels");
        browser.screenshot("thing-" + openHab.majorVersion());
        click(".page-current .tab-link", "Channels");
        click(".page-current .channel-item > a", "Number:Temperature");
        click(".page-current .channel-item .item-link", "Add Link to Item");
        click(".page-current label.item-radio", "Create a new Item");
        browser.find(".page-current .quick-link-form");
        click(".page-current .navbar .right a, .navbar-current .right a", "Link");

        eventually(() -> assertThat(rest.get("/items").getAsJsonArray())
                .singleElement()
                .satisfies(item -> {
                    assertThat(text(item, "type")).isEqualTo("Number:Temperature");
                    assertThat(text(item, "state")).isEqualTo("21.5 °C");
                }));
    }
}

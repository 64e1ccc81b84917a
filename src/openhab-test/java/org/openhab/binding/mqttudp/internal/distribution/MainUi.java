/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution;

import java.util.List;

import org.openhab.binding.mqttudp.internal.testing.Browser;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** openHAB's Main UI in a browser, logged in. Selectors look into the page in front. */
final class MainUi implements AutoCloseable {
    final Browser browser = new Browser();

    MainUi() {
        browser.open(OpenHab.ADDRESS + "/settings/things/");
        browser.type("input[name=username]", OpenHab.USER);
        browser.type("input[name=password]", OpenHab.PASSWORD + "\n");
        browser.find(".panel-left a", "Settings");
    }

    void open(String path) {
        browser.open(OpenHab.ADDRESS + path);
    }

    WebElement find(String selector, String text) {
        return browser.find(".page-current " + selector, text);
    }

    void click(String selector, String text) {
        clickAnywhere(".page-current " + selector, text);
    }

    /** By script and with retries, since the UI slides its pages about and draws them anew. */
    void clickAnywhere(String selector, String text) {
        Browser.eventually()
                .untilAsserted(
                        () -> browser.driver.executeScript("arguments[0].click()", browser.find(selector, text)));
    }

    void fill(String label, String text) {
        WebElement field = find("li:has(> .item-input)", label).findElement(By.cssSelector("input, textarea"));
        browser.driver.executeScript("arguments[0].scrollIntoView({block: 'center'}); arguments[0].select()", field);
        field.sendKeys(org.openqa.selenium.Keys.chord(org.openqa.selenium.Keys.CONTROL, "a"), text);
    }

    /** The labels of the parameters that a form shows now. */
    List<String> parameters() {
        return browser.texts(".page-current .config-parameter .item-title").stream()
                .map(String::strip)
                .toList();
    }

    @Override
    public void close() {
        browser.close();
    }
}

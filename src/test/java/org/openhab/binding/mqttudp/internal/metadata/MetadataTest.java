/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.binding.mqttudp.internal.metadata.Descriptions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.binding.mqttudp.internal.bus.BusSettings;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.channel.ChannelSettings;
import org.openhab.binding.mqttudp.internal.channel.ChannelType;
import org.openhab.binding.mqttudp.internal.channel.StubConversions;
import org.openhab.binding.mqttudp.internal.channel.UpdateGate;
import org.openhab.binding.mqttudp.internal.testing.Settings;
import org.w3c.dom.Element;

/** Keeps the code, the English texts and the manual in step with the XML. {@code -Dmetadata.update} rewrites the last two. */
class MetadataTest {
    private static final String GENERATED = "# Texts from the XML, written by MetadataTest\n";
    private static final Pattern TABLE = Pattern.compile("(?s)<!-- parameters (\\S+) -->\n.*?<!-- end -->");

    @Test
    void everyParameterIsLabelledAndDescribed() {
        assertThat(all("parameter", "thing-type", "bridge-type", "channel-type"))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(List.of(text(each, "label"), text(each, "description")))
                        .doesNotContain(""));
    }

    @Test
    void theBridgesDefaultsAreTheCodes() throws SettingException {
        assertThat(BusSettings.of(new Parameters(defaults("thing-type:mqttudp:bus"))))
                .isEqualTo(Settings.bus());
        assertThat(defaults("thing-type:mqttudp:bus"))
                .containsEntry("updateRate", String.valueOf(UpdateGate.DEFAULT_RATE));
    }

    @ParameterizedTest
    @EnumSource(ChannelType.class)
    void aChannelReadsEveryParameterOfItsFormAndHasItsDefaults(ChannelType type) throws SettingException {
        Map<String, Object> form = defaults("channel-part:mqttudp:" + type.id());
        if (type.canSend()) {
            form.putAll(defaults("channel-part:mqttudp:shared"));
        }
        form.put("stateTopic", "t");
        Parameters parameters = new Parameters(form);

        assertThat(new ChannelSettings(type, parameters, new StubConversions()))
                .usingRecursiveComparison()
                .isEqualTo(new ChannelSettings(type, Settings.parameters("stateTopic=t"), new StubConversions()));
        assertThat(parameters.unread()).isEmpty();
    }

    @Test
    void theEnglishTextsAreThoseOfTheXml() throws IOException {
        StringBuilder texts = new StringBuilder(GENERATED + "\n");
        Element addon = all("addon:addon").get(0);
        Stream.of("name", "description").forEach(tag -> append(texts, "addon.mqttudp." + tag, text(addon, tag)));
        all("thing-type", "bridge-type", "channel-type")
                .forEach(type -> describe(texts, uri(type).replace(':', '.'), type));
        for (Element form : all("config-description")) {
            String prefix = uri(form).replaceFirst(":", ".config.").replace(':', '.') + ".";
            within(form, "parameter-group")
                    .forEach(group -> describe(texts, prefix + "group." + group.getAttribute("name"), group));
            for (Element parameter : within(form, "parameter")) {
                String key = prefix + parameter.getAttribute("name");
                describe(texts, key, parameter);
                within(parameter, "option")
                        .forEach(option -> append(
                                texts, key + ".option." + option.getAttribute("value"), option.getTextContent()));
            }
        }
        keepInStep(OH_INF.resolve("i18n/mqttudp.properties"), old -> old.split(GENERATED)[0].strip() + "\n\n" + texts);
    }

    private static void describe(StringBuilder texts, String key, Element element) {
        Stream.of("label", "description").forEach(tag -> append(texts, key + "." + tag, text(element, tag)));
    }

    private static void append(StringBuilder texts, String key, String text) {
        if (!text.isEmpty()) {
            texts.append(key).append(" = ").append(text.replace("\\", "\\\\")).append('\n');
        }
    }

    @Test
    void theManualListsEveryParameter() throws IOException {
        Map<String, Element> forms =
                all("config-description").stream().collect(Collectors.toMap(Descriptions::uri, form -> form));

        keepInStep(
                Path.of("doc/configuration.md"),
                old -> TABLE.matcher(old)
                        .replaceAll(found -> Matcher.quoteReplacement("<!-- parameters " + found.group(1) + " -->\n"
                                + table(forms.remove(found.group(1))) + "<!-- end -->")));

        assertThat(forms.keySet()).as("forms without a table").isEmpty();
    }

    private static String table(Element form) {
        StringBuilder table = new StringBuilder("| Parameter | Default | Meaning |\n|---|---|---|\n");
        for (Element parameter : within(form, "parameter")) {
            String fallback = text(parameter, "default");
            String options = within(parameter, "option").stream()
                    .map(option -> "`" + option.getAttribute("value") + "`")
                    .collect(Collectors.joining(", "));
            table.append("| `%s` | %s | %s. %s%s |\n"
                    .formatted(
                            parameter.getAttribute("name"),
                            parameter.hasAttribute("required")
                                    ? "required"
                                    : fallback.isEmpty() ? "" : "`" + fallback + "`",
                            text(parameter, "label"),
                            text(parameter, "description").replaceAll("[|$*<]", "\\\\$0"),
                            options.isEmpty() || "integer".equals(parameter.getAttribute("type"))
                                    ? ""
                                    : " One of " + options + "."));
        }
        return table.toString();
    }

    private static void keepInStep(Path file, UnaryOperator<String> update) throws IOException {
        String expected = update.apply(Files.readString(file));
        if (Boolean.getBoolean("metadata.update")) {
            Files.writeString(file, expected);
        }
        assertThat(file)
                .as("run: mvn test -Dtest=MetadataTest -Dmetadata.update")
                .content(UTF_8)
                .isEqualTo(expected);
    }
}

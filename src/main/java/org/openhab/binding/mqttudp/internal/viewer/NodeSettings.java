/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.Comparator;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.ConfigTopic;
import org.openhab.binding.mqttudp.internal.node.Node;
import org.openhab.binding.mqttudp.internal.node.NodeClient;
import org.openhab.binding.mqttudp.internal.node.NodeDirectory;
import org.openhab.binding.mqttudp.internal.node.WriteResult;

/** The settings editor's side of remote configuration. */
@NonNullByDefault
final class NodeSettings {
    private static final int MAX_TEXT = 120;

    /** @param value as the node gave it, since it is edited and sent back */
    record Setting(String name, String label, String value, boolean writable) {}

    /** A node as the page shows it. */
    record Card(String id, String title, String description, long at, List<Setting> settings) {}

    final NodeDirectory directory;

    private final NodeClient client;

    NodeSettings(Bus bus) {
        directory = new NodeDirectory(bus);
        client = new NodeClient(bus);
    }

    List<Card> list(Query query) {
        Search search = new Search(query.search);
        return directory.list().stream()
                .filter(node -> search.matches("", () -> node.id() + " " + node.address() + " " + node.items()))
                .map(NodeSettings::card)
                .toList();
    }

    private static Card card(Node node) {
        List<Setting> settings = node.items().entrySet().stream()
                .map(item -> new Setting(
                        item.getKey(),
                        Shown.text(item.getKey(), MAX_TEXT),
                        item.getValue(),
                        !item.getKey().startsWith(ConfigTopic.INFO_KIND)))
                .sorted(Comparator.comparing(setting -> !setting.writable()))
                .toList();
        return new Card(
                node.id(),
                Shown.text(node.name().isEmpty() ? node.id() : node.name(), MAX_TEXT),
                Shown.text(node.id(), MAX_TEXT) + " · " + node.address(),
                node.lastHeard().toEpochMilli(),
                settings);
    }

    String find() throws RefusedException {
        client.askAll();
        return "Asked all nodes for their settings";
    }

    /** Waits until the value has been read back. */
    String write(Query query) throws SettingException, RefusedException {
        ConfigTopic.requireWritable(query.item);
        ConfigTopic topic;
        try {
            topic = new ConfigTopic(query.node, query.item);
        } catch (IllegalArgumentException e) {
            throw new SettingException(String.valueOf(e.getMessage()));
        }

        WriteResult result = client.write(topic, query.value).join();
        if (result.status() != WriteResult.Status.TAKEN) {
            throw new SettingException(result.message());
        }
        return result.message();
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Bus;
import org.openhab.binding.mqttudp.internal.bus.RefusedException;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.node.ConfigTopic;
import org.openhab.binding.mqttudp.internal.node.Node;
import org.openhab.binding.mqttudp.internal.node.NodeClient;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Finds the node that a user names by its id, its name or its address. */
@NonNullByDefault
final class NodeLookup {
    private final RollCall roll;
    private final NodeClient client;
    private final String wanted;

    /** Make it before the bus starts. */
    NodeLookup(Bus bus, String wanted) {
        roll = new RollCall(bus);
        client = new NodeClient(bus);
        this.wanted = wanted;
    }

    /** Null, after a message, if no such node answers. */
    @Nullable
    Node find(Predicate<Node> knowsEnough) throws RefusedException, InterruptedException, SettingException {
        List<Node> nodes = roll.call(roll::askForNodes, node -> node.id().equals(wanted) && knowsEnough.test(node));
        List<Node> found =
                nodes.stream().filter(node -> node.id().equals(wanted)).toList();
        if (found.isEmpty()) {
            found = nodes.stream()
                    .filter(node ->
                            Stream.of(node.id(), node.name(), node.address()).anyMatch(wanted::equalsIgnoreCase))
                    .toList();
        }
        if (found.size() > 1) {
            throw new SettingException(Printable.quote(wanted) + " fits several nodes. Give one of their ids: "
                    + found.stream().map(Node::id).collect(Collectors.joining(", ")));
        }
        if (found.isEmpty() || wanted.isEmpty()) {
            Terminal.error("No node with the id, name or address " + Printable.quote(wanted) + " answered");
            return null;
        }
        return found.get(0);
    }

    /** The node's id and the item's value; null, after a message, if there is none. */
    Map.@Nullable Entry<String, String> findItem(String item)
            throws RefusedException, InterruptedException, SettingException {
        Node node = find(heard -> heard.items().containsKey(item));
        if (node == null) {
            return null;
        }
        String listed = node.items().get(item);
        // Its packet may have been lost.
        Optional<String> value =
                listed == null ? client.read(new ConfigTopic(node.id(), item)).join() : Optional.of(listed);
        if (value.isEmpty()) {
            Terminal.error("The node has no item " + Printable.quote(item) + ", only "
                    + String.join(", ", node.items().keySet()));
            return null;
        }
        return Map.entry(node.id(), value.get());
    }
}

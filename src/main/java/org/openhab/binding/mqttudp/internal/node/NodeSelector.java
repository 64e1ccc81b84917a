/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/**
 * Which node a Thing stands for. An empty part is not set.
 *
 * @param address finds the node where no node has the id
 * @param software tells apart the nodes at one address, as does the name
 */
@NonNullByDefault
public record NodeSelector(String nodeId, String address, String software, String name) {
    static final String NODE_ID = "nodeId";
    static final String ADDRESS = "address";
    static final String SOFTWARE = "software";
    static final String NAME = "nodeName";

    private static final Pattern IPV4 = Pattern.compile("((25[0-5]|(2[0-4]|1\\d|[1-9])?\\d)(\\.(?!$)|$)){4}");
    /** Python's UUID, and Java's MAC address with its start time. */
    private static final Pattern CHANGING_ID =
            Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(\\p{XDigit}{12}|null):\\p{XDigit}+");

    private static final Pattern MAC_ID = Pattern.compile("\\p{XDigit}{2}([:-]?\\p{XDigit}{2}){5}");

    public static NodeSelector of(Parameters parameters) throws SettingException {
        String nodeId = parameters.topic(NODE_ID);
        if (nodeId.contains("/")) {
            throw parameters.wrong(NODE_ID, "holds a slash. Give only the level after $SYS/conf/");
        }
        String address = address(parameters, ADDRESS);
        if (nodeId.isEmpty() && address.isEmpty()) {
            throw new SettingException("set nodeId or address");
        }
        return new NodeSelector(nodeId, address, parameters.text(SOFTWARE), parameters.text(NAME));
    }

    /** Empty if it is not set. */
    static String address(Parameters parameters, String name) throws SettingException {
        String address = parameters.text(name);
        if (!address.isEmpty() && !IPV4.matcher(address).matches()) {
            throw parameters.wrong(name, "is not an IPv4 address such as 192.168.1.20");
        }
        return address;
    }

    /** What finds this node again after it has restarted or moved, as far as the form of its id tells. */
    static NodeSelector forNode(Node node, boolean hasTwin) {
        String software = Sighting.isLiteral(node.software()) ? node.software() : "";
        String name = Sighting.isLiteral(node.name()) ? node.name() : "";
        if (isChanging(node) || !Sighting.isLiteral(node.id())) {
            return new NodeSelector("", node.address(), software, hasTwin ? name : "");
        }
        boolean byIdAlone = MAC_ID.matcher(node.id()).matches() || name.isEmpty() || hasTwin;
        return byIdAlone
                ? new NodeSelector(node.id(), "", "", "")
                : new NodeSelector(node.id(), node.address(), software, name);
    }

    static boolean isChanging(Node node) {
        return CHANGING_ID.matcher(node.id()).matches();
    }

    /** The nodes that fit best. More than one means that the selector does not say enough. */
    List<Node> choose(Collection<Node> nodes) {
        List<Node> byId =
                nodes.stream().filter(node -> node.id().equals(nodeId)).toList();
        if (!byId.isEmpty()) {
            return byId;
        }
        List<Node> byAddress = nodes.stream().filter(this::fitsByAddress).toList();
        List<Node> changing =
                byAddress.stream().filter(NodeSelector::isChanging).toList();
        return changing.isEmpty() ? byAddress : changing;
    }

    private boolean fitsByAddress(Node node) {
        return node.address().equals(address)
                && (software.isEmpty() || software.equals(node.software()))
                && (name.isEmpty() || name.equals(node.name()));
    }

    Map<String, Object> parameters() {
        Map<String, Object> parameters =
                new TreeMap<>(Map.of(NODE_ID, nodeId, ADDRESS, address, SOFTWARE, software, NAME, name));
        parameters.values().removeIf(""::equals);
        return parameters;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Turns what was heard into the Things that a bus lacks. */
@NonNullByDefault
public final class Offers {
    /** A node takes a moment to send its items, and they decide its label and its id. */
    public static final Duration SETTLING = Duration.ofSeconds(3);

    private final Coverage coverage;
    private final Map<String, Offer> offers = new LinkedHashMap<>();
    private final Set<String> namedByNodes = new HashSet<>();
    private final Set<String> witnesses = new HashSet<>();

    private Offers(Coverage coverage) {
        this.coverage = coverage;
    }

    public static Offers of(List<Sighting> topics, List<Node> nodes, Coverage coverage, Instant now) {
        Offers found = new Offers(coverage);
        topics.forEach(topic -> found.witnesses.add(topic.topic()));
        nodes.forEach(node -> found.witnesses.add(node.id()));
        found.addNodes(nodes.stream()
                .filter(node -> !node.firstHeard().plus(SETTLING).isAfter(now))
                .filter(node ->
                        node.lastHeard().plus(Offer.lifetime(node.regular())).isAfter(now))
                .sorted(Comparator.comparing(Node::lastHeard).reversed())
                .toList());
        TopicGroup.of(topics.stream()
                        .filter(topic -> topic.lastHeard()
                                .plus(Offer.lifetime(topic.regular()))
                                .isAfter(now))
                        .filter(topic -> !found.namedByNodes.contains(topic.topic()) && !coverage.covers(topic))
                        .toList())
                .forEach(found::addGroup);
        return found;
    }

    Collection<Offer> all() {
        return offers.values();
    }

    /** Whether an earlier offer is now covered, stale or replaced. One that a storm made us forget is none of these. */
    boolean refutes(Offer earlier) {
        return !offers.containsKey(earlier.key()) && witnesses.contains(earlier.witness())
                || coverage.hasThing(earlier);
    }

    private void addNodes(List<Node> newestFirst) {
        Set<String> covered = coverage.idsOfCovered(newestFirst);
        Map<String, List<Node>> alike = newestFirst.stream().collect(Collectors.groupingBy(Offers::addressAndSoftware));
        for (Node node : newestFirst) {
            List<Node> others = alike.getOrDefault(addressAndSoftware(node), List.of());
            if (others.stream().noneMatch(other -> succeeds(other, node))) {
                boolean isCovered = others.stream()
                        .anyMatch(other -> covered.contains(other.id())
                                && (other == node
                                        || succeeds(node, other)
                                                && !NodeSelector.forNode(node, false)
                                                        .address()
                                                        .isEmpty()));
                addNode(
                        node,
                        NodeSelector.forNode(node, others.stream().anyMatch(other -> areTwins(node, other))),
                        isCovered);
            }
        }
    }

    private static String addressAndSoftware(Node node) {
        return node.address() + " " + node.software();
    }

    /** Of two nodes with the same address and software: whether the first is the second after a restart. */
    private static boolean succeeds(Node later, Node earlier) {
        return later.firstHeard().isAfter(earlier.lastHeard())
                && (later.name().equals(earlier.name())
                        ? !later.name().isEmpty() || NodeSelector.isChanging(earlier)
                        : NodeSelector.isChanging(earlier)
                                && NodeSelector.isChanging(later)
                                && !overlap(later, earlier));
    }

    /** Whether the two ran side by side, and what else would tell this one apart does not. */
    private static boolean areTwins(Node node, Node other) {
        return other != node
                && overlap(node, other)
                && NodeSelector.isChanging(node) != node.name().equals(other.name());
    }

    private static boolean overlap(Node one, Node other) {
        return one.firstHeard().isBefore(other.lastHeard().plus(SETTLING))
                && other.firstHeard().isBefore(one.lastHeard().plus(SETTLING));
    }

    private void addNode(Node node, NodeSelector selector, boolean isCovered) {
        String id = selector.nodeId().isEmpty()
                ? "at__"
                        + Names.id(
                                String.join("/", node.address().replace('.', '/'), selector.software(), selector.name())
                                        .replaceAll("/+$", "")
                                        .replace(' ', '_'))
                : Names.id(node.id());
        String name = Names.label(
                node.name().isEmpty()
                        ? "Node " + (selector.nodeId().isEmpty() ? node.address() : node.id())
                        : node.name());
        if (!isCovered) {
            add(new Offer(Offer.NODE, id, name, selector.parameters(), node.id(), node.lastHeard(), node.regular()));
        }
        List<String> topics = node.topics().stream()
                .filter(topic -> Sighting.isConfigurable(topic) && isOneLine(topic) && !topic.startsWith("$"))
                .filter(topic ->
                        !coverage.covers(new Sighting(topic, node.address(), List.of(), node.lastHeard(), false)))
                .toList();
        if (!topics.isEmpty()
                && add(new Offer(
                        Offer.TOPIC,
                        "of__" + id,
                        name + " topics",
                        Map.of(AutoFilter.FILTERS, topics),
                        node.id(),
                        node.lastHeard(),
                        node.regular()))) {
            namedByNodes.addAll(topics);
        }
    }

    private void addGroup(TopicGroup group) {
        if (group.filters().stream().allMatch(Offers::isOneLine)) {
            Map<String, Object> parameters = group.address().isEmpty()
                    ? Map.of(AutoFilter.FILTERS, group.filters())
                    : Map.of(AutoFilter.FILTERS, group.filters(), AutoFilter.ADDRESS, group.address());
            Instant lastHeard = Collections.max(group.topics(), Comparator.comparing(Sighting::lastHeard))
                    .lastHeard();
            add(new Offer(
                    Offer.TOPIC,
                    group.id(),
                    group.label(),
                    parameters,
                    group.topics().get(0).topic(),
                    lastHeard,
                    group.topics().stream().anyMatch(Sighting::regular)));
        }
    }

    private static boolean isOneLine(String filter) {
        return filter.lines().count() == 1;
    }

    /** openHAB would write a result into the configuration of the Thing with its UID, over the user's edits. */
    private boolean add(Offer offer) {
        return !coverage.hasThing(offer) && offers.putIfAbsent(offer.key(), offer) == null;
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Arranges topics by their levels, and lists the rows that are unfolded. */
@NonNullByDefault
final class TopicTree {
    /** Deeper levels stay together, which bounds the tree's size. */
    private static final int MAX_DEPTH = 8;

    private static final int MAX_UNFOLDED = 40;
    private static final Comparator<Node> ORDER = Comparator.<Node, Boolean>comparing(node -> node.path.startsWith("$"))
            .thenComparing(node -> node.path, TopicTree::compareNaturally);

    /**
     * @param name the levels that the row adds to its parent's path
     * @param below the count of topics under it
     * @param isTopic whether the path itself has a value
     * @param at when it or any topic under it was last heard
     */
    record Row(String path, String name, int depth, int below, boolean open, boolean isTopic, long at) {}

    private static final class Node {
        final String path;
        final Map<String, Node> children = new HashMap<>(2);
        int below;
        boolean isTopic;
        long at;

        Node(String path) {
            this.path = path;
        }
    }

    private final Node root = new Node("");

    void add(String topic, long at) {
        Node node = root;
        int end = -1;
        for (int depth = 1; end < topic.length(); depth++) {
            int slash = depth == MAX_DEPTH ? -1 : topic.indexOf('/', end + 1);
            end = slash < 0 ? topic.length() : slash;
            node.below++;
            node = Objects.requireNonNull(node.children.computeIfAbsent(topic.substring(0, end), Node::new));
            node.at = Math.max(node.at, at);
        }
        node.isTopic = true;
    }

    int size() {
        return root.below;
    }

    /**
     * @param chosen the branches that the user opened or closed; other large ones and {@code $} ones are closed
     * @param unfoldAll opens those too, for the results of a search
     */
    List<Row> rows(Map<String, Boolean> chosen, boolean unfoldAll, int limit) {
        List<Row> rows = new ArrayList<>();
        list(
                root,
                0,
                0,
                node -> Objects.requireNonNullElse(chosen.get(node.path), unfoldAll || opensByItself(node)),
                rows,
                limit);
        return rows;
    }

    private boolean opensByItself(Node node) {
        return node.below == root.below || node.below <= MAX_UNFOLDED && !isSystemRoot(node);
    }

    private boolean isSystemRoot(Node node) {
        Node top = root.children.get(node.path.split("/", 2)[0]);
        return node.path.startsWith("$") && top != null && top.below == node.below;
    }

    private static void list(Node parent, int nameStart, int depth, Predicate<Node> isOpen, List<Row> rows, int limit) {
        for (Node child : parent.children.values().stream().sorted(ORDER).toList()) {
            if (rows.size() == limit) {
                return;
            }
            Node node = child;
            while (!node.isTopic && node.children.size() == 1) {
                node = node.children.values().iterator().next();
            }
            boolean open = node.below > 0 && isOpen.test(node);
            rows.add(
                    new Row(node.path, node.path.substring(nameStart), depth, node.below, open, node.isTopic, node.at));
            if (open) {
                list(node, node.path.length() + 1, depth + 1, isOpen, rows, limit);
            }
        }
    }

    /** Puts {@code room2} before {@code room10}: of two runs of digits, the shorter comes first. */
    private static int compareNaturally(String a, String b) {
        for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
            boolean startsRun = isDigit(a, i) && isDigit(b, i) && (i == 0 || !isDigit(a, i - 1));
            int order = startsRun ? digitsFrom(a, i) - digitsFrom(b, i) : 0;
            if (order == 0) {
                order = Character.toLowerCase(a.charAt(i)) - Character.toLowerCase(b.charAt(i));
            }
            if (order != 0) {
                return order;
            }
        }
        return a.length() == b.length() ? a.compareTo(b) : a.length() - b.length();
    }

    private static int digitsFrom(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text, end)) {
            end++;
        }
        return end - start;
    }

    private static boolean isDigit(String text, int index) {
        return text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import org.junit.jupiter.api.Test;

class TopicTreeTest {
    private final TopicTree tree = new TopicTree();

    private void add(String... topics) {
        Stream.of(topics).forEach(topic -> tree.add(topic, 0));
    }

    private List<String> rows(Map<String, Boolean> folds) {
        return tree.rows(folds, false, 100).stream()
                .map(row -> ">".repeat(row.depth()) + row.name() + (row.below() > 0 ? " (" + row.below() + ")" : ""))
                .toList();
    }

    @Test
    void joinsLoneLevelsAndSortsAsPeopleCount() {
        add("$SYS/conf/a/b", "$SYS/conf/a/c", "room10/t", "room2/t", "Hall", "Hall/light", "a/b/c/d", "a/b/c/e");

        assertThat(rows(Map.of()))
                .containsExactly(
                        "a/b/c (2)", ">d", ">e", "Hall (1)", ">light", "room2/t", "room10/t", "$SYS/conf/a (2)");
    }

    @Test
    void keepsEmptyLevelsApart() {
        add("/", "/a", "a", "a/", "a//");

        assertThat(tree.rows(Map.of(), false, 100).stream()
                        .filter(TopicTree.Row::isTopic)
                        .map(TopicTree.Row::path))
                .containsExactly("/", "/a", "a", "a/", "a//");
    }

    @Test
    void foldsLargeBranchesUntilTheUserDecides() {
        IntStream.range(0, 500).forEach(i -> add("big/" + i));
        add("small/a", "small/b");

        assertThat(rows(Map.of())).containsExactly("big (500)", "small (2)", ">a", ">b");
        assertThat(rows(Map.of("small", false))).containsExactly("big (500)", "small (2)");
        assertThat(rows(Map.of("big", true))).hasSize(100).startsWith("big (500)", ">0", ">1", ">2");
    }

    @Test
    void boundsItsDepth() {
        IntStream.range(1, 100).forEach(levels -> add("a" + "/a".repeat(levels)));

        assertThat(tree.rows(Map.of(), true, 1000)).hasSize(99).allMatch(row -> row.depth() < 8);
    }
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.metadata;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import javax.xml.parsers.DocumentBuilderFactory;

import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The add-on's XML, as openHAB is given it. */
final class Descriptions {
    static final Path OH_INF = Path.of("src/main/resources/OH-INF");

    private Descriptions() {}

    /** The elements with one of these tags, in the order of the files' names. */
    static List<Element> all(String... tags) {
        try (Stream<Path> files = Files.walk(OH_INF)) {
            List<Element> found = new ArrayList<>();
            for (Path file : files.filter(each -> each.toString().endsWith(".xml"))
                    .sorted()
                    .toList()) {
                found.addAll(within(
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(file.toFile())
                                .getElementsByTagName("*"),
                        tags));
            }
            return found;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    static List<Element> within(Element parent, String... tags) {
        return within(parent.getElementsByTagName("*"), tags);
    }

    private static List<Element> within(NodeList nodes, String... tags) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .filter(element -> List.of(tags).contains(element.getTagName()))
                .toList();
    }

    /** A direct child's text on one line; empty if there is none. */
    static String text(Element parent, String tag) {
        return within(parent, tag).stream()
                .filter(child -> child.getParentNode() == parent)
                .map(child -> child.getTextContent().strip().replaceAll("\\s+", " "))
                .findFirst()
                .orElse("");
    }

    /** As in {@code thing-type:mqttudp:bus}. */
    static String uri(Element element) {
        if (element.hasAttribute("uri")) {
            return element.getAttribute("uri");
        }
        return element.hasAttribute("id")
                ? element.getTagName().replace("bridge", "thing") + ":mqttudp:" + element.getAttribute("id")
                : uri((Element) element.getParentNode());
    }

    /** Each parameter's default, or empty. */
    static Map<String, Object> defaults(String uri) {
        Map<String, Object> defaults = new HashMap<>();
        for (Element form : all("config-description")) {
            if (uri(form).equals(uri)) {
                within(form, "parameter")
                        .forEach(parameter -> defaults.put(parameter.getAttribute("name"), text(parameter, "default")));
            }
        }
        return defaults;
    }
}

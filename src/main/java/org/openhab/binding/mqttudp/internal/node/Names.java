/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Ids and labels for openHAB, made from text that came over the network. */
@NonNullByDefault
public final class Names {
    private static final int MAX_PLAIN_ID = 80;
    private static final int MAX_SLUG = 40;
    private static final int MAX_LABEL = 80;
    private static final int HASH_DIGITS = 12;
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9]+([-_/][A-Za-z0-9]+)*");
    /** What the grammars of .things and .items files take for something else. */
    private static final Set<String> KEYWORDS =
            Set.of(("true false Bridge Thing Things Channels Type State Trigger Group"
                            + " Switch Rollershutter Number String Dimmer Contact DateTime Color Player Location Call Image"
                            + " EQUALITY AND OR NAND NOR XOR AVG MEDIAN SUM MAX MIN COUNT LATEST EARLIEST")
                    .split(" "));

    private static final String CYRILLIC = "абвгдежзиклмнопрстуфхцчшщъыьэюяєіґ";
    private static final List<String> LATIN =
            List.of("a,b,v,g,d,e,zh,z,i,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,ye,i,g".split(","));

    private Names() {}

    /**
     * A segment of a UID that depends on the text alone, and differs for each text. An everyday topic keeps its
     * spelling, with - for / and -- for -. Any other gets what is readable of it, two underscores and a hash.
     */
    public static String id(String text) {
        if (text.length() <= MAX_PLAIN_ID && PLAIN.matcher(text).matches() && !KEYWORDS.contains(text)) {
            return text.replace("-", "--").replace('/', '-');
        }
        String hash = UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().replace("-", "");
        return slug(text) + "__" + hash.substring(0, HASH_DIGITS);
    }

    private static String slug(String text) {
        StringBuilder latin = new StringBuilder();
        for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .toCharArray()) {
            int index = CYRILLIC.indexOf(c);
            latin.append(index < 0 ? String.valueOf(c) : LATIN.get(index));
        }
        String slug = latin.toString().replaceAll("\\p{M}", "").replaceAll("[^a-z0-9]+", "-");
        return slug.substring(0, Math.min(slug.length(), MAX_SLUG)).replaceAll("^-|-$", "");
    }

    /** A valid Item name. Different topics may give the same one. */
    static String itemName(String topic) {
        String name = id(topic).replaceAll("-+", "_");
        return Character.isDigit(name.charAt(0)) ? "_" + name : name;
    }

    /**
     * One short line without what openHAB would act on: markup, which the UI's dialogs render, the brackets of a
     * state format, and the @ of a translation key.
     */
    public static String label(String text) {
        String label = text.replaceAll("[\\p{C}\\p{Z}<>\"&\\[\\]]+", " ")
                .replaceFirst("^[ @=]+", "")
                .strip();
        if (label.codePointCount(0, label.length()) > MAX_LABEL) {
            return label.substring(0, label.offsetByCodePoints(0, MAX_LABEL - 1)) + "…";
        }
        return label.isEmpty() ? "?" : label;
    }
}

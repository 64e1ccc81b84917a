/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab.discovery;

import java.util.function.Consumer;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.node.ModelText;
import org.openhab.binding.mqttudp.internal.openhab.BusHandler;
import org.openhab.binding.mqttudp.internal.protocol.TopicFilter;

/** The console's {@code things}: the topics heard on a bus, as the text of a .things and an .items file. */
@NonNullByDefault
public final class ThingsCommand {
    private ThingsCommand() {}

    /** @param filter null for all topics */
    public static void print(BusHandler bridge, @Nullable TopicFilter filter, Consumer<String> out) {
        ModelText text = new ModelText(
                bridge.getThing().getUID().getId(),
                bridge.overheard().topics().list().stream()
                        .filter(sighting -> filter == null || filter.matches(sighting.topic()))
                        .toList());
        if (text.things().isEmpty()) {
            out.accept("// Nothing heard.");
            return;
        }
        out.accept("// For a .things file");
        text.things().forEach(out);
        out.accept("// For an .items file");
        text.items().forEach(out);
    }
}

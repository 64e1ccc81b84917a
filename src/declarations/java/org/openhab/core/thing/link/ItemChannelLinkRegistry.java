/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.thing.link;

import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.thing.UID;

@NonNullByDefault
public class ItemChannelLinkRegistry {
    public native Set<ItemChannelLink> getLinks(UID uid);

    public native Set<ItemChannelLink> getLinks(String itemName);
}

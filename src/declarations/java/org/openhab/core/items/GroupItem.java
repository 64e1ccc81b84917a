/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.items;

import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

@NonNullByDefault
public abstract class GroupItem implements Item {
    public native @Nullable Item getBaseItem();

    public native @Nullable GroupFunction getFunction();

    public native Set<Item> getMembers();
}

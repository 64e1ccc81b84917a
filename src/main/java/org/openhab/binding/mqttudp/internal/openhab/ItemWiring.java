/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.RecentMap;
import org.openhab.binding.mqttudp.internal.channel.Value;
import org.openhab.binding.mqttudp.internal.channel.Value.Amount;
import org.openhab.binding.mqttudp.internal.channel.Wiring;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.link.ItemChannelLink;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;

/** Reads the links, Groups and states from openHAB's registries. */
@NonNullByDefault
final class ItemWiring implements Wiring {
    private static final int RECENT_CHANNELS = 1_024;

    private final ItemRegistry items;
    private final ItemChannelLinkRegistry links;
    private final boolean returnsCommands;
    /** Each value asks for its channel's links twice, and making a UID runs a regular expression on each segment. */
    private final Map<String, ChannelUID> uids = Collections.synchronizedMap(RecentMap.of(RECENT_CHANNELS));

    ItemWiring(ItemRegistry items, ItemChannelLinkRegistry links, String openHabVersion) {
        this.items = items;
        this.links = links;
        int[] version = Stream.of(openHabVersion.split("\\."))
                .limit(2)
                .mapToInt(Integer::parseInt)
                .toArray();
        returnsCommands = Arrays.compare(version, new int[] {5, 1}) >= 0;
    }

    @Override
    public List<Link> linksOfChannel(String channel) {
        return ours(links.getLinks(Objects.requireNonNull(uids.computeIfAbsent(channel, ChannelUID::new))));
    }

    @Override
    public List<Link> linksOfItem(String item) {
        return ours(links.getLinks(item));
    }

    private static List<Link> ours(Set<ItemChannelLink> all) {
        List<Link> ours = new ArrayList<>(all.size());
        for (ItemChannelLink link : all) {
            ChannelUID channel = link.getLinkedUID();
            if (MqttUdpBindingConstants.BINDING_ID.equals(channel.getBindingId())) {
                ours.add(new Link(link.getItemName(), channel.getAsString(), profileOf(link)));
            }
        }
        return ours;
    }

    private static Profile profileOf(ItemChannelLink link) {
        Object configured = link.getConfiguration().get("profile");
        String name = configured == null ? "" : configured.toString().strip();
        return switch (name.startsWith("system:") ? name.substring("system:".length()) : name) {
            case "", "default" -> Profile.DEFAULT;
            case "follow" -> Profile.FOLLOW;
            case "offset", "timestamp-offset" -> Profile.OTHER;
            default -> name.startsWith("system:") || !name.contains(":") ? Profile.INBOUND : Profile.OTHER;
        };
    }

    @Override
    public List<String> membersOf(String item) {
        return items.get(item) instanceof GroupItem group
                ? group.getMembers().stream().map(Item::getName).toList()
                : List.of();
    }

    @Override
    public List<String> calculatedGroupsOf(String item) {
        Item member = items.get(item);
        return member == null
                ? List.of()
                : member.getGroupNames().stream()
                        .filter(name -> items.get(name) instanceof GroupItem group
                                && group.getFunction() != null
                                && group.getBaseItem() != null)
                        .toList();
    }

    @Override
    public @Nullable ItemState stateOf(String item) {
        Item found = items.get(item);
        return found == null ? null : new ItemState(Values.of(found.getState()), System.identityHashCode(found));
    }

    @Override
    public Value inUnitOf(String item, Value value) {
        Item found = items.get(item);
        Item base = found instanceof GroupItem group ? group.getBaseItem() : found;
        BigDecimal converted = base instanceof NumberItem number && value instanceof Amount amount
                ? UnitSymbols.convert(amount, number.getUnit())
                : null;
        return converted == null ? value : new Amount(converted, "");
    }

    @Override
    public boolean returnsCommandsToTheirChannel() {
        return returnsCommands;
    }
}

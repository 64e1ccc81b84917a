/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.viewer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.DropReason;
import org.openhab.binding.mqttudp.internal.protocol.Packet;

/** The latest datagrams, within a budget of bytes. Thread-safe; a reader holds it only to copy. */
@NonNullByDefault
final class PacketLog {
    private static final int BYTES_PER_ENTRY = 250;

    /**
     * @param packet null if it is malformed
     * @param dropped null if it was accepted or sent
     */
    record Entry(
            long id,
            long at,
            String from,
            byte[] datagram,
            @Nullable Packet packet,
            @Nullable DropReason dropped) {
        int weight() {
            return BYTES_PER_ENTRY + 3 * datagram.length; // The topic and payload are decoded copies.
        }
    }

    /**
     * @param entries newest first
     * @param cursor what to ask for next time
     * @param missed how many were forgotten before they could be read
     */
    record Page(List<Entry> entries, long cursor, long missed) {}

    private final Deque<Entry> entries = new ArrayDeque<>();
    private long room;
    private long added;

    PacketLog(long maxBytes) {
        room = maxBytes;
    }

    synchronized void add(Entry entry) {
        entries.addFirst(entry);
        added++;
        room -= entry.weight();
        while (room < 0) {
            room += entries.removeLast().weight();
        }
    }

    synchronized long added() {
        return added;
    }

    /** @param cursor zero for all that is kept */
    synchronized Page since(long cursor) {
        long fresh = Math.max(0, added - cursor);
        List<Entry> page = entries.stream().limit(fresh).toList();
        return new Page(page, added, cursor == 0 ? 0 : fresh - page.size());
    }
}

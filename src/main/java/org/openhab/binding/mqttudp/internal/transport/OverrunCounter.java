/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.transport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Counts the datagrams that Linux discards because a socket's buffer is full. Other systems do not tell. */
@NonNullByDefault
final class OverrunCounter {
    private static final Path SOCKET_TABLE = Path.of("/proc/self/net/udp");
    private static final int ADDRESS_COLUMN = 1;
    private static final int INODE_COLUMN = 9;
    private static final int DROPS_COLUMN = 12;

    private final String localAddress;
    private final Set<String> others;
    private String inode = "";
    private long reported;

    /** Make it just before binding: Java does not tell a socket's inode, so ours is the one that is new afterwards. */
    OverrunCounter(int port) {
        localAddress = "00000000:" + HexFormat.of().withUpperCase().toHexDigits((short) port);
        others = dropsByInode().keySet();
    }

    void bound() {
        List<String> added = dropsByInode().keySet().stream()
                .filter(candidate -> !others.contains(candidate))
                .toList();
        inode = added.size() == 1 ? added.get(0) : "";
    }

    /** The drops since the last call. */
    synchronized long take() {
        Long total = inode.isEmpty() ? null : dropsByInode().get(inode);
        if (total == null) {
            return 0;
        }
        long added = Integer.toUnsignedLong((int) (total - reported)); // The kernel's counter has 32 bits.
        reported = total;
        return added;
    }

    private Map<String, Long> dropsByInode() {
        Map<String, Long> drops = new HashMap<>();
        try {
            for (String line : Files.readAllLines(SOCKET_TABLE)) {
                String[] columns = line.strip().split(" +");
                if (columns.length > DROPS_COLUMN && columns[ADDRESS_COLUMN].equals(localAddress)) {
                    drops.put(columns[INODE_COLUMN], Long.valueOf(columns[DROPS_COLUMN]));
                }
            }
        } catch (IOException | NumberFormatException e) {
            // No such table on this system.
        }
        return drops;
    }
}

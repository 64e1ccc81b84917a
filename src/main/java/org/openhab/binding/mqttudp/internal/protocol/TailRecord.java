/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** A record behind a packet's body: a tag, a length and the content. */
@NonNullByDefault
public record TailRecord(char tag, byte[] content) {
    public static final char NUMBER = 'n';
    public static final char REPLY_TO = 'r';
    public static final char SENT_AT = 'p';
    public static final char SIGNATURE = 's';

    static final int NUMBER_BYTES = 4;
    static final int TIME_BYTES = 8;
    static final int SIGNATURE_BYTES = 16;
    /** Tag and length, for content of up to 127 bytes. */
    static final int HEADER_BYTES = 2;
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;

import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** The protocol's HMAC-MD5 signature under one key. An instance serves one thread at a time. */
@NonNullByDefault
public final class Signer {
    /** Beyond one MD5 block, the reference implementations disagree. */
    public static final int MAX_KEY_BYTES = 64;

    static final int RECORD_BYTES = TailRecord.HEADER_BYTES + TailRecord.SIGNATURE_BYTES;
    private static final String ALGORITHM = "HmacMD5";

    private final Mac mac;

    public Signer(String key) {
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), ALGORITHM));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime has no " + ALGORITHM, e);
        }
    }

    /** Whether the datagram, which decoded to {@code packet}, ends in a signature made with this key. */
    public boolean verifies(Packet packet, byte[] datagram, int length) {
        return packet.endsInSignature()
                && MessageDigest.isEqual(sign(datagram, length - RECORD_BYTES), signatureOf(datagram, length));
    }

    /** The signature of a datagram that ends in one. */
    public static byte[] signatureOf(byte[] datagram, int length) {
        return Arrays.copyOfRange(datagram, length - TailRecord.SIGNATURE_BYTES, length);
    }

    byte[] sign(byte[] data, int length) {
        mac.update(data, 0, length);
        return mac.doFinal();
    }
}

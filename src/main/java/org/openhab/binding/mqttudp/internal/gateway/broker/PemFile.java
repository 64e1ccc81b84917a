/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.binding.mqttudp.internal.bus.SettingException;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Certificates and keys as OpenSSL writes them. No message of this class shows the file's content. */
@NonNullByDefault
final class PemFile {
    private static final int MAX_BYTES = 4 << 20;
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----([^-]*)");
    private static final int SEQUENCE = 0x30;
    private static final int OCTET_STRING = 0x04;
    private static final byte[] VERSION_ZERO = {0x02, 0x01, 0x00};
    private static final int LONG_LENGTH = 0x80;

    private record Block(String label, String base64) {
        byte[] bytes() {
            return Base64.getMimeDecoder().decode(base64);
        }
    }

    private final String parameter;
    private final String name;

    PemFile(String parameter, String name) {
        this.parameter = parameter;
        this.name = name;
    }

    Certificate[] certificates() throws SettingException {
        List<Certificate> certificates = new ArrayList<>();
        try {
            for (Block block : blocks("CERTIFICATE")) {
                certificates.add(CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(block.bytes())));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw wrong("holds a damaged certificate");
        }
        return certificates.toArray(Certificate[]::new);
    }

    PrivateKey privateKey(PublicKey partner) throws SettingException {
        Block block = blocks("PRIVATE KEY").get(0);
        if (block.label().startsWith("ENCRYPTED") || block.base64().strip().startsWith("Proc")) {
            throw wrong("is encrypted. Remove its passphrase with: openssl pkey -in OLD -out NEW");
        }
        try {
            byte[] pkcs8 = block.label().equals("PRIVATE KEY") ? block.bytes() : asPkcs8(block.bytes(), partner);
            return KeyFactory.getInstance(partner.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw wrong("is damaged, or is not the " + partner.getAlgorithm() + " key of certFile");
        }
    }

    SettingException wrong(String cause) {
        // People paste the PEM text where its file name belongs.
        return name.contains("-----")
                ? new SettingException(parameter + " takes the name of a file, not its content")
                : new SettingException(parameter + " " + Printable.quote(name) + " " + cause);
    }

    private List<Block> blocks(String kind) throws SettingException {
        byte[] bytes;
        try (InputStream input = new FileInputStream(name)) {
            bytes = input.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw wrong(new File(name).exists() ? "cannot be read" : "does not exist");
        }
        if (bytes.length > MAX_BYTES) {
            throw wrong("is too large for a PEM file");
        }
        List<Block> blocks = new ArrayList<>();
        for (Matcher found = BLOCK.matcher(new String(bytes, UTF_8)); found.find(); ) {
            Block block = new Block(String.valueOf(found.group(1)), String.valueOf(found.group(2)));
            if (block.label().endsWith(kind)) {
                blocks.add(block);
            }
        }
        if (blocks.isEmpty()) {
            throw wrong("has no line -----BEGIN " + kind + "-----. It must be a PEM file, in ASCII or UTF-8");
        }
        return blocks;
    }

    /**
     * Java reads only PKCS #8, but most guides produce "RSA PRIVATE KEY" or "EC PRIVATE KEY". Those lack just the
     * algorithm, which is the first element of the public key.
     */
    private static byte[] asPkcs8(byte[] key, PublicKey partner) {
        byte[] publicKey = Objects.requireNonNull(partner.getEncoded());
        int start = 2 + ((publicKey[1] & LONG_LENGTH) == 0 ? 0 : publicKey[1] & ~LONG_LENGTH & 0xff);
        byte[] algorithm = Arrays.copyOfRange(publicKey, start, start + 2 + publicKey[start + 1]);
        return der(SEQUENCE, VERSION_ZERO, algorithm, der(OCTET_STRING, key));
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = Stream.of(parts).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        int lengthBytes = (BigInteger.valueOf(length).bitLength() + 7) / 8;
        if (length >= LONG_LENGTH) {
            out.write(LONG_LENGTH | lengthBytes);
        }
        for (int i = lengthBytes - 1; i >= 0; i--) {
            out.write(length >> 8 * i);
        }
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}

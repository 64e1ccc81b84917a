/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;

import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.bus.Parameters;
import org.openhab.binding.mqttudp.internal.bus.SettingException;

/** The PEM files for TLS; an empty name is not set. They are read at each connection, so renewed ones take effect. */
@NonNullByDefault
public record TlsFiles(String caFile, String certFile, String keyFile) {
    private static final char[] NO_PASSWORD = {};

    static TlsFiles of(Parameters parameters) throws SettingException {
        TlsFiles files =
                new TlsFiles(parameters.text("caFile"), parameters.text("certFile"), parameters.text("keyFile"));
        if (files.certFile.isEmpty() != files.keyFile.isEmpty()) {
            throw new SettingException("certFile and keyFile go together. Set both; they may name the same file");
        }
        files.trust();
        files.identity();
        return files;
    }

    boolean isSet() {
        return !caFile.isEmpty() || !certFile.isEmpty();
    }

    /** Null stands for the system's trust. */
    @Nullable
    TrustManagerFactory trust() throws SettingException {
        if (caFile.isEmpty()) {
            return null;
        }
        PemFile authorities = new PemFile("caFile", caFile);
        try {
            KeyStore store = emptyStore();
            for (Certificate certificate : authorities.certificates()) {
                store.setCertificateEntry("ca" + store.size(), certificate);
            }
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(store);
            return factory;
        } catch (GeneralSecurityException | IOException e) {
            throw authorities.wrong("cannot be used: " + Failures.describe(e));
        }
    }

    /** Null if there is no client certificate. */
    @Nullable
    KeyManagerFactory identity() throws SettingException {
        if (certFile.isEmpty()) {
            return null;
        }
        PemFile certificates = new PemFile("certFile", certFile);
        Certificate[] chain = certificates.certificates();
        try {
            KeyStore store = emptyStore();
            store.setKeyEntry(
                    "client", new PemFile("keyFile", keyFile).privateKey(chain[0].getPublicKey()), NO_PASSWORD, chain);
            KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            factory.init(store, NO_PASSWORD);
            return factory;
        } catch (GeneralSecurityException | IOException e) {
            throw certificates.wrong("cannot be used: " + Failures.describe(e));
        }
    }

    private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        return store;
    }
}

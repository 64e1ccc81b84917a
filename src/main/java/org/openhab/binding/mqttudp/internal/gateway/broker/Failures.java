/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.gateway.broker;

import java.net.ConnectException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.util.Locale;
import java.util.Objects;

import javax.net.ssl.SSLException;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.protocol.Printable;

/** Puts the failures of a connection into words that name the remedy. */
@NonNullByDefault
final class Failures {
    private Failures() {}

    /** For a CONNACK or DISCONNECT, by the name that the client library gives to its code. */
    static String ofCode(String code) {
        return switch (code) {
            case "BAD_USER_NAME_OR_PASSWORD" -> "wrong username or password";
            case "NOT_AUTHORIZED" -> "not authorized: wrong username or password, or none given";
            case "SESSION_TAKEN_OVER" -> "another client connected with the same clientId";
            case "IDENTIFIER_REJECTED", "CLIENT_IDENTIFIER_NOT_VALID" -> "the broker does not accept the clientId";
            default -> "the broker says: " + words(code);
        };
    }

    static String words(String code) {
        return code.toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Why the network or TLS failed, or null if the connection was merely closed. */
    static @Nullable String ofTransport(Throwable failure) {
        String detail = describe(failure);
        if (find(failure, UnknownHostException.class) != null) {
            return "the host name is unknown";
        }
        if (find(failure, ConnectException.class) != null) {
            return detail.contains("refused") ? "connection refused. Check that the broker runs on this port" : detail;
        }
        if (find(failure, CertificateExpiredException.class) != null
                || find(failure, CertificateNotYetValidException.class) != null) {
            return "bad certificate: it has expired or is not valid yet (" + detail + ")";
        }
        if (find(failure, CertificateException.class) != null) {
            return detail.contains("No subject alternative") || detail.contains("No name matching")
                    ? "bad certificate: it is for another host name (" + detail + ")"
                    : "bad certificate: it is not trusted. Set caFile to the authority that signed it (" + detail + ")";
        }
        if (find(failure, SSLException.class) != null) {
            return detail.contains("fatal alert")
                    ? "the broker refused the TLS handshake. Check certFile and keyFile (" + detail + ")"
                    : "the TLS handshake failed. Check that this port speaks TLS (" + detail + ")";
        }
        return null;
    }

    /** The innermost cause's message, as one short line and without the query of any URL in it. */
    static String describe(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return describe(cause);
        }
        String message = Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName());
        String quoted = Printable.quote(message.replaceAll("\\?\\S+|\\.$", ""));
        return quoted.substring(1, quoted.length() - 1);
    }

    static <T extends Throwable> @Nullable T find(Throwable failure, Class<T> type) {
        Throwable cause = failure.getCause();
        if (type.isInstance(failure)) {
            return type.cast(failure);
        }
        return cause == null ? null : find(cause, type);
    }
}

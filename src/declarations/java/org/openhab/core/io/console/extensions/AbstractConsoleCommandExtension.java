/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.io.console.extensions;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.io.console.Console;

@NonNullByDefault
public abstract class AbstractConsoleCommandExtension implements ConsoleCommandExtension {
    protected AbstractConsoleCommandExtension(String cmd, String desc) {}

    protected native String buildCommandUsage(String syntax, String description);

    protected native void printUsage(Console console);
}

/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.io.console.extensions;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.core.io.console.Console;
import org.openhab.core.io.console.ConsoleCommandCompleter;

@NonNullByDefault
public interface ConsoleCommandExtension {
    void execute(String[] args, Console console);

    List<String> getUsages();

    @Nullable
    ConsoleCommandCompleter getCompleter();
}

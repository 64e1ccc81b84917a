/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.core.io.console;

import java.util.Collection;
import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;

@NonNullByDefault
public class StringsCompleter implements ConsoleCommandCompleter {
    public StringsCompleter(Collection<String> strings, boolean caseSensitive) {}

    @Override
    public native boolean complete(String[] args, int cursorArgumentIndex, int cursorPosition, List<String> candidates);
}

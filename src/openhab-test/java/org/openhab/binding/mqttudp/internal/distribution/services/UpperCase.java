/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.services;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

import org.openhab.core.library.types.StringType;
import org.openhab.core.thing.profiles.Profile;
import org.openhab.core.thing.profiles.ProfileCallback;
import org.openhab.core.thing.profiles.ProfileContext;
import org.openhab.core.thing.profiles.ProfileFactory;
import org.openhab.core.thing.profiles.ProfileTypeUID;
import org.openhab.core.thing.profiles.StateProfile;
import org.openhab.core.types.Command;
import org.openhab.core.types.State;

/** A profile that changes commands on their way to the Item only, and holds back the text "skip". */
final class UpperCase implements ProfileFactory {
    private static final ProfileTypeUID UID = new ProfileTypeUID("test", "upper");

    @Override
    public Collection<ProfileTypeUID> getSupportedProfileTypeUIDs() {
        return List.of(UID);
    }

    @Override
    public Profile createProfile(ProfileTypeUID type, ProfileCallback callback, ProfileContext context) {
        return new StateProfile() {
            @Override
            public ProfileTypeUID getProfileTypeUID() {
                return UID;
            }

            @Override
            public void onCommandFromHandler(Command command) {
                if (!"skip".equals(command.toString())) {
                    callback.sendCommand(new StringType(command.toString().toUpperCase(Locale.ROOT)));
                }
            }

            @Override
            public void onCommandFromItem(Command command) {
                callback.handleCommand(command);
            }

            @Override
            public void onStateUpdateFromHandler(State state) {
                callback.sendUpdate(state);
            }

            @Override
            public void onStateUpdateFromItem(State state) {}
        };
    }
}

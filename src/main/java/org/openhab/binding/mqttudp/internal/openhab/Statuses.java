/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.openhab;

import java.util.List;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingStatusDetail;
import org.openhab.core.thing.ThingStatusInfo;

/** The statuses that our Things take. */
@NonNullByDefault
public final class Statuses {
    public static final ThingStatusInfo UNKNOWN = of(ThingStatus.UNKNOWN, ThingStatusDetail.NONE, "");
    public static final ThingStatusInfo ONLINE = of(ThingStatus.ONLINE, ThingStatusDetail.NONE, "");
    static final ThingStatusInfo BRIDGE_OFFLINE = of(ThingStatus.OFFLINE, ThingStatusDetail.BRIDGE_OFFLINE, "");

    private Statuses() {}

    public static ThingStatusInfo waiting(String description) {
        return of(ThingStatus.UNKNOWN, ThingStatusDetail.NONE, description);
    }

    public static ThingStatusInfo unreachable(String cause) {
        return of(ThingStatus.OFFLINE, ThingStatusDetail.COMMUNICATION_ERROR, cause);
    }

    public static ThingStatusInfo misconfigured(String cause) {
        return of(ThingStatus.OFFLINE, ThingStatusDetail.CONFIGURATION_ERROR, cause);
    }

    /** Adds what the user should mend, unless the Thing is OFFLINE and has a more urgent cause to tell. */
    public static ThingStatusInfo withFaults(ThingStatusInfo status, List<String> faults) {
        return faults.isEmpty() || status.getStatus() == ThingStatus.OFFLINE
                ? status
                : of(status.getStatus(), status.getStatusDetail(), String.join("; ", faults));
    }

    private static ThingStatusInfo of(ThingStatus status, ThingStatusDetail detail, String description) {
        // Main UI takes the description as HTML in its tooltips.
        return new ThingStatusInfo(status, detail, description.isEmpty() ? null : description.replace('<', '‹'));
    }
}

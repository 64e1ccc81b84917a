/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.distribution.services;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Set;

import org.openhab.core.items.Item;
import org.openhab.core.library.types.OnOffType;
import org.openhab.core.persistence.FilterCriteria;
import org.openhab.core.persistence.HistoricItem;
import org.openhab.core.persistence.PersistenceItemInfo;
import org.openhab.core.persistence.QueryablePersistenceService;
import org.openhab.core.persistence.strategy.PersistenceStrategy;
import org.openhab.core.types.State;

/** A persistence service in which every Item was ON yesterday. */
final class AlwaysOn implements QueryablePersistenceService {
    private record Yesterday(String getName, State getState, ZonedDateTime getTimestamp) implements HistoricItem {}

    @Override
    public String getId() {
        return "alwayson";
    }

    @Override
    public String getLabel(Locale locale) {
        return getId();
    }

    @Override
    public void store(Item item) {}

    @Override
    public void store(Item item, String alias) {}

    @Override
    public List<PersistenceStrategy> getDefaultStrategies() {
        return List.of();
    }

    @Override
    public Iterable<HistoricItem> query(FilterCriteria filter) {
        return filter.getBeginDate() != null
                ? List.of()
                : List.of(new Yesterday(
                        filter.getItemName(), OnOffType.ON, ZonedDateTime.now().minusDays(1)));
    }

    @Override
    public Set<PersistenceItemInfo> getItemInfo() {
        return Set.of();
    }
}

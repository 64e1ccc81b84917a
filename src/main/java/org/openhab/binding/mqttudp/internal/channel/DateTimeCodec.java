/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.channel;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.openhab.binding.mqttudp.internal.channel.Value.Moment;

/** Date and time channels. A time without an offset is in openHAB's time zone. */
@NonNullByDefault
final class DateTimeCodec implements Codec {
    private static final Pattern EPOCH = Pattern.compile("\\d{1,13}(\\.\\d{1,9})?");
    private static final Pattern COMPACT_DATE = Pattern.compile("(19|20)\\d\\d(0[1-9]|1[0-2])[0-3]\\d(\\d{4})?");
    /** As seconds this is the year 5138, as milliseconds 1973. */
    private static final BigDecimal FIRST_MILLISECONDS = BigDecimal.TEN.pow(11);

    private static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendPattern("['T'][' ']")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[' '][XXX][X]['['VV']']")
            .optionalEnd()
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private final Conversions conversions;

    DateTimeCodec(Conversions conversions) {
        this.conversions = conversions;
    }

    @Override
    public Value parse(String text) throws ValueException {
        if (COMPACT_DATE.matcher(text).matches()) {
            throw new ValueException("is ambiguous: it may be a date or a Unix time. Write dates as 2027-01-31");
        }
        if (EPOCH.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text);
            BigDecimal millis = number.compareTo(FIRST_MILLISECONDS) < 0 ? number.movePointRight(3) : number;
            return new Moment(Instant.ofEpochMilli(millis.longValue()));
        }
        try {
            TemporalAccessor parsed = ISO.parseBest(text, ZonedDateTime::from, LocalDateTime::from);
            ZonedDateTime time = parsed instanceof LocalDateTime local
                    ? local.atZone(conversions.timeZone())
                    : ZonedDateTime.from(parsed);
            Quantities.within(BigDecimal.valueOf(time.getYear()), 1, 9_998);
            return new Moment(time.toInstant());
        } catch (DateTimeException e) {
            throw new ValueException("is neither a date such as 2027-01-31T18:30:00 nor a Unix time");
        }
    }

    @Override
    public Value resolve(Value value, @Nullable Value latest) throws ValueException {
        if (value instanceof Moment) {
            return value;
        }
        throw ValueException.unsupported();
    }

    @Override
    public Written write(Value command, Value state) {
        ZonedDateTime time = ((Moment) state).instant().atZone(conversions.timeZone());
        return new Written(DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time), List.of(time));
    }
}

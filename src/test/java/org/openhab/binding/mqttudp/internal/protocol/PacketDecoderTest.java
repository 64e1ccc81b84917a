/*
 * Copyright (c) 2027 The authors of the openHAB MQTT/UDP binding
 *
 * SPDX-License-Identifier: EPL-2.0
 */
package org.openhab.binding.mqttudp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.openhab.binding.mqttudp.internal.protocol.Datagrams.bytes;
import static org.openhab.binding.mqttudp.internal.protocol.Datagrams.decode;

import java.util.ArrayList;
import java.util.List;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PacketDecoderTest {
    /** a/b = ON */
    private static final String PUBLISH = "30 07 0003 612f62 4f4e";

    private static final String SIGNATURE = "73 10 000102030405060708090a0b0c0d0e0f";

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "plain,                     30 07 0003 612f62 4f4e,    PUBLISH,   0, false, a/b, 4f4e",
        "empty payload,             30 05 0003 612f62,         PUBLISH,   0, false, a/b, ''",
        "binary payload,            30 06 0001 61 00ff80,      PUBLISH,   0, false, a,   00ff80",
        "topic beyond ASCII,        30 05 0002 c3a9 31,        PUBLISH,   0, false, é,   31",
        "U+FFFD is text too,        30 05 0003 efbfbd,         PUBLISH,   0, false, \uFFFD, ''",
        "retain,                    31 04 0001 61 31,          PUBLISH,   0, true,  a,   31",
        "QoS 1 has no packet id,    32 05 0001 61 3132,        PUBLISH,   1, false, a,   3132",
        "QoS 2 with DUP,            3c 04 0001 61 31,          PUBLISH,   2, false, a,   31",
        "length not minimal,        30 8400 0001 61 31,        PUBLISH,   0, false, a,   31",
        "Java QoS in topic length,  32 04 0201 61 31,          PUBLISH,   1, false, a,   31",
        "Java retain in length,     31 04 0101 61 31,          PUBLISH,   0, true,  a,   31",
        "Go subscribe,              30 05 0003 612f23,         PUBLISH,   0, false, a/#, ''",
        "QoS byte inside,           80 06 0003 612f23 00,      SUBSCRIBE, 0, false, a/#, ''",
        "QoS byte absent,           80 05 0003 612f23,         SUBSCRIBE, 0, false, a/#, ''",
        "QoS byte outside,          80 05 0003 612f23 01,      SUBSCRIBE, 0, false, a/#, ''",
        "ack,                       42 00,                     PUBACK,    1, false, '',  ''",
        "ping,                      c0 00,                     PINGREQ,   0, false, '',  ''",
        "ping answer,               d0 00,                     PINGRESP,  0, false, '',  ''"
    })
    void accepts(String name, String hex, PacketType type, int qos, boolean retain, String topic, String payload)
            throws MalformedPacketException {
        Packet bare = new Packet(
                type, qos, retain, topic, bytes(payload), Packet.ABSENT, Packet.ABSENT, Packet.ABSENT, false);

        assertThat(decode(hex)).usingRecursiveComparison().isEqualTo(bare);
        assertThat(decode(hex + "6e 04 00000009")).usingRecursiveComparison().isEqualTo(bare.stamped(9, Packet.ABSENT));
    }

    @ParameterizedTest
    @CsvSource({
        "'',                                  EMPTY",
        "10 00,                               UNKNOWN_TYPE",
        "e0 00,                               UNKNOWN_TYPE",
        "36 04 0001 61 31,                    BAD_QOS",
        "30,                                  LENGTH_CUT",
        "30 80,                               LENGTH_CUT",
        "30 80 80 80 80 00,                   LENGTH_TOO_LONG",
        "30 05 0001 61 31,                    BODY_CUT",
        "30 ff ff ff 7f 0001 61,              BODY_CUT",
        "30 01 00,                            TOPIC_CUT",
        "30 03 0002 61 62,                    TOPIC_CUT",
        "32 04 0101 61 31,                    TOPIC_CUT",
        "80 00,                               TOPIC_CUT",
        "30 03 0000 31,                       TOPIC_EMPTY",
        "80 03 0000 00,                       TOPIC_EMPTY",
        "30 04 0002 fffe,                     TOPIC_NOT_TEXT",
        "30 04 0002 c080,                     TOPIC_NOT_TEXT",
        "30 05 0003 eda080,                   TOPIC_NOT_TEXT",
        "30 04 0002 6100,                     TOPIC_NOT_TEXT",
        PUBLISH + " 6e,                       LENGTH_CUT",
        PUBLISH + " 00,                       LENGTH_CUT",
        PUBLISH + " 6e 04 000000,             RECORD_CUT",
        PUBLISH + " 78 05 00,                 RECORD_CUT",
        PUBLISH + " 6e 02 0001,               RECORD_SIZE",
        PUBLISH + " 72 00,                    RECORD_SIZE",
        PUBLISH + " 70 04 00000001,           RECORD_SIZE",
        PUBLISH + " 73 01 00,                 RECORD_SIZE"
    })
    void namesWhatIsWrong(String hex, Malformation expected) {
        assertThatThrownBy(() -> decode(hex))
                .isInstanceOfSatisfying(
                        MalformedPacketException.class,
                        e -> assertThat(e.malformation()).isEqualTo(expected))
                .hasMessage(expected.description());
    }

    @Test
    void readsLongLengthsLowGroupFirst() throws MalformedPacketException {
        assertThat(decode("30 c801 0001 61" + "78".repeat(197)).payload()).hasSize(197);
        assertThat(decode("30 808001 0001 61" + "78".repeat(16_381)).payload()).hasSize(16_381);
    }

    @Test
    void takesALongTopicAtItsWordWhereItFits() throws MalformedPacketException {
        assertThat(decode("31 8402 0101" + "61".repeat(257) + "31").topic()).isEqualTo("a".repeat(257));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "6e 04 fffffffe  72 04 80000001  70 08 0000010000000002",
                "70 08 0000010000000002  72 04 80000001  6e 04 fffffffe",
                "58 00  72 04 80000001  6d 08 0000000000000007  6e 04 fffffffe  ff 01 6e  70 08 0000010000000002"
            })
    void readsRecordsInAnyOrderAndSkipsUnknownOnes(String tail) throws MalformedPacketException {
        Packet packet = decode(PUBLISH + tail);

        assertThat(packet.payload()).asString(UTF_8).isEqualTo("ON");
        assertThat(packet.number()).isEqualTo(0xfffffffeL);
        assertThat(packet.replyTo()).isEqualTo(0x80000001L);
        assertThat(packet.sentAt()).isEqualTo((1L << 40) + 2);
    }

    @Test
    void listsEveryRecordOnRequest() throws MalformedPacketException {
        byte[] datagram = bytes(PUBLISH + "78 c801" + "00".repeat(200) + "6e 04 00000001");
        List<TailRecord> tail = new ArrayList<>();

        new PacketDecoder().decode(datagram, datagram.length, tail);

        assertThat(tail)
                .extracting(record -> record.tag() + ":" + record.content().length)
                .containsExactly("x:200", "n:4");
    }

    @Test
    void aTimeOfAllOnesIsNotAbsent() throws MalformedPacketException {
        assertThat(decode(PUBLISH + "70 08 ffffffffffffffff").sentAt()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aSignatureCountsOnlyAsTheLastRecord() throws MalformedPacketException {
        assertThat(decode(PUBLISH + SIGNATURE).endsInSignature()).isTrue();
        assertThat(decode(PUBLISH + SIGNATURE + "6e 04 00000001").endsInSignature())
                .isFalse();
        assertThat(decode(PUBLISH + "78 12" + SIGNATURE).endsInSignature()).isFalse();
    }

    @Test
    void nothingCarriesOverInAReusedBuffer() throws MalformedPacketException {
        PacketDecoder decoder = new PacketDecoder();
        byte[] buffer = bytes(PUBLISH + "6e 04 00000001");
        Packet first = decoder.decode(buffer, buffer.length);
        System.arraycopy(bytes("30 04 0001 63 31"), 0, buffer, 0, 6);

        Packet second = decoder.decode(buffer, 6);

        assertThat(first.payload()).asString(UTF_8).isEqualTo("ON");
        assertThat(second.payload()).asString(UTF_8).isEqualTo("1");
        assertThat(second.number()).isEqualTo(Packet.ABSENT);
    }
}

<?xml version="1.0" encoding="UTF-8"?>
<thing:thing-descriptions bindingId="mqttudp" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:thing="https://openhab.org/schemas/thing-description/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/thing-description/v1.0.0 https://openhab.org/schemas/thing-description-1.0.0.xsd">

  <bridge-type id="bus" extensible="publishTrigger">
    <label>MQTT/UDP Bus</label>
    <description>Joins openHAB to the bus. On an ordinary home network it needs no settings.</description>

    <channels>
      <channel id="received" typeId="received"/>
      <channel id="sent" typeId="sent"/>
      <channel id="dropped" typeId="dropped"/>
      <channel id="unacknowledged" typeId="unacknowledged"/>
      <channel id="peers" typeId="peers"/>
      <channel id="last-heard" typeId="last-heard"/>
      <channel id="undelivered" typeId="undelivered"/>
    </channels>

    <config-description>
      <parameter-group name="network">
        <label>Network</label>
        <advanced>true</advanced>
      </parameter-group>
      <parameter-group name="traffic">
        <label>Traffic</label>
        <advanced>true</advanced>
      </parameter-group>
      <parameter-group name="signing">
        <label>Signing</label>
        <advanced>true</advanced>
      </parameter-group>
      <parameter name="port" type="integer" min="1" max="65535" groupName="network">
        <label>Port</label>
        <description>The UDP port. Other programs on this host can listen to it too.</description>
        <default>1883</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="destination" type="text" multiple="true" groupName="network">
        <label>Destinations</label>
        <description>Broadcast, multicast or unicast IPv4 addresses to send to. If empty, the broadcast address of
          openHAB's primary network.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="networkInterface" type="text" groupName="network">
        <label>Network Interface</label>
        <description>Talk on this network only. Give its name, such as eth0, or its address range.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="allowedSenders" type="text" multiple="true" groupName="network">
        <label>Allowed Senders</label>
        <description>Addresses, or ranges such as 192.168.1.0/24. If empty, this host, its own networks and the
          destinations.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="sendRate" type="integer" min="0" groupName="traffic">
        <label>Send Rate</label>
        <description>Packets a second, after a burst of twice as many. Small devices lose packets that come faster. 0 is
          unlimited.</description>
        <default>10</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="longPackets" type="boolean" groupName="traffic">
        <label>Send Long Packets</label>
        <description>Allow a topic and payload of more than 125 bytes together. Such packets stop some other
          implementations.</description>
        <default>false</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="acknowledge" type="text" groupName="traffic">
        <label>Acknowledge</label>
        <description>Where the acknowledgement for a packet with QoS goes. The reference senders need broadcast, which
          stops old Java listeners.</description>
        <default>sender</default>
        <options>
          <option value="sender">To the sender</option>
          <option value="broadcast">To everyone</option>
          <option value="off">Never</option>
        </options>
        <limitToOptions>false</limitToOptions>
        <advanced>true</advanced>
      </parameter>
      <parameter name="updateRate" type="integer" min="1" groupName="traffic">
        <label>Update Rate</label>
        <description>The most events a second handed to openHAB. Beyond it, busy channels skip to their newest
          value.</description>
        <default>1000</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="key" type="text" groupName="signing">
        <context>password</context>
        <label>Key</label>
        <description>Sign what is sent, and accept only what is signed with this key. At most 64 bytes.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="previousKey" type="text" groupName="signing">
        <context>password</context>
        <label>Previous Key</label>
        <description>Accepted but never used to sign, for changing keys with no outage.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="requireTimestamp" type="boolean" groupName="signing">
        <label>Require Timestamp</label>
        <description>Refuse signed packets that carry no time, since they can be replayed. The reference C, Python and
          Java nodes send none.</description>
        <default>false</default>
        <advanced>true</advanced>
      </parameter>
    </config-description>
  </bridge-type>

  <channel-type id="received">
    <item-type>Number</item-type>
    <label>Packets Received</label>
    <description>Packets from other nodes, dropped ones included.</description>
    <state readOnly="true" pattern="%d"/>
  </channel-type>

  <channel-type id="sent">
    <item-type>Number</item-type>
    <label>Packets Sent</label>
    <description>Packets that this bridge sent.</description>
    <state readOnly="true" pattern="%d"/>
  </channel-type>

  <channel-type id="dropped">
    <item-type>Number</item-type>
    <label>Drops</label>
    <description>Packets and values that went no further. The console lists them by reason.</description>
    <state readOnly="true" pattern="%d"/>
  </channel-type>

  <channel-type id="unacknowledged" advanced="true">
    <item-type>Number</item-type>
    <label>Unacknowledged Messages</label>
    <description>Messages with QoS that no node acknowledged.</description>
    <state readOnly="true" pattern="%d"/>
  </channel-type>

  <channel-type id="peers">
    <item-type>Number</item-type>
    <label>Peers</label>
    <description>Hosts heard in the last hour.</description>
    <state readOnly="true" pattern="%d"/>
  </channel-type>

  <channel-type id="last-heard">
    <item-type>DateTime</item-type>
    <label>Last Heard</label>
    <description>When another node was last heard.</description>
    <category>Time</category>
    <state readOnly="true"/>
  </channel-type>

  <channel-type id="undelivered" advanced="true">
    <kind>trigger</kind>
    <label>Undelivered Message</label>
    <description>Fires with the topic of a message with QoS that no node acknowledged.</description>
  </channel-type>

  <channel-type id="publishTrigger">
    <kind>trigger</kind>
    <label>Publish Trigger</label>
    <description>Fires an event for each message on a topic.</description>
    <config-description-ref uri="channel-type:mqttudp:publishTrigger"/>
  </channel-type>

</thing:thing-descriptions>

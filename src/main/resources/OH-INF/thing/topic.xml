<?xml version="1.0" encoding="UTF-8"?>
<thing:thing-descriptions bindingId="mqttudp" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:thing="https://openhab.org/schemas/thing-description/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/thing-description/v1.0.0 https://openhab.org/schemas/thing-description-1.0.0.xsd">

  <thing-type id="topic"
    extensible="switch,dimmer,number,string,contact,color,rollershutter,player,datetime,location,image,trigger">
    <supported-bridge-type-refs>
      <bridge-type-ref id="bus"/>
    </supported-bridge-type-refs>
    <label>MQTT/UDP Topics</label>
    <description>A device or a room. Add a channel for each of its topics.</description>

    <config-description>
      <parameter-group name="availability">
        <label>Availability</label>
        <advanced>true</advanced>
      </parameter-group>
      <parameter name="autoChannels" type="text" multiple="true">
        <label>Automatic Channels</label>
        <description>Topic filters, such as hall/#. Each topic heard under one becomes a channel, of the type that its
          payloads call for.</description>
      </parameter>
      <parameter name="autoChannelsFrom" type="text">
        <context>network-address</context>
        <label>Automatic Channels From</label>
        <description>Only the topics that the host with this IPv4 address sends become channels.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="timeout" type="decimal" min="0" unit="s">
        <label>Timeout</label>
        <description>The Thing goes OFFLINE when none of its topics is heard for so many seconds. 0 is
          never.</description>
        <default>0</default>
      </parameter>
      <parameter name="availabilityTopic" type="text" groupName="availability">
        <label>Availability Topic</label>
        <description>A topic on which the device says whether it is available.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="payloadAvailable" type="text" groupName="availability">
        <label>Payload for Available</label>
        <description>Makes the Thing ONLINE.</description>
        <default>ON</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="payloadNotAvailable" type="text" groupName="availability">
        <label>Payload for Not Available</label>
        <description>Makes the Thing OFFLINE until the device is available again.</description>
        <default>OFF</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="transformationPattern" type="text" multiple="true" groupName="availability">
        <label>Availability Transformation</label>
        <description>Applied to the availability payload, such as JSONPATH($.state).</description>
        <advanced>true</advanced>
      </parameter>
    </config-description>
  </thing-type>

  <channel-type id="switch">
    <item-type>Switch</item-type>
    <label>Switch</label>
    <description>ON or OFF.</description>
    <config-description-ref uri="channel-type:mqttudp:switch"/>
  </channel-type>

  <channel-type id="dimmer">
    <item-type>Dimmer</item-type>
    <label>Dimmer</label>
    <description>A percentage, scaled to the device's range.</description>
    <config-description-ref uri="channel-type:mqttudp:dimmer"/>
  </channel-type>

  <channel-type id="number">
    <item-type>Number</item-type>
    <label>Number</label>
    <description>A number, with or without a unit.</description>
    <config-description-ref uri="channel-type:mqttudp:number"/>
  </channel-type>

  <channel-type id="string">
    <item-type>String</item-type>
    <label>Text</label>
    <description>Any text.</description>
    <config-description-ref uri="channel-type:mqttudp:string"/>
  </channel-type>

  <channel-type id="contact">
    <item-type>Contact</item-type>
    <label>Contact</label>
    <description>OPEN or CLOSED.</description>
    <config-description-ref uri="channel-type:mqttudp:contact"/>
  </channel-type>

  <channel-type id="color">
    <item-type>Color</item-type>
    <label>Color</label>
    <description>Three numbers between commas: HSB, RGB or xyY.</description>
    <config-description-ref uri="channel-type:mqttudp:color"/>
  </channel-type>

  <channel-type id="rollershutter">
    <item-type>Rollershutter</item-type>
    <label>Rollershutter</label>
    <description>A position from 0 (open) to 100 (closed), or UP, DOWN and STOP.</description>
    <config-description-ref uri="channel-type:mqttudp:rollershutter"/>
  </channel-type>

  <channel-type id="player">
    <item-type>Player</item-type>
    <label>Player</label>
    <description>PLAY, PAUSE, NEXT, PREVIOUS, REWIND and FASTFORWARD.</description>
    <config-description-ref uri="channel-type:mqttudp:player"/>
  </channel-type>

  <channel-type id="datetime">
    <item-type>DateTime</item-type>
    <label>Date and Time</label>
    <description>An ISO 8601 date, or Unix time in seconds or milliseconds.</description>
    <config-description-ref uri="channel-type:mqttudp:datetime"/>
  </channel-type>

  <channel-type id="location">
    <item-type>Location</item-type>
    <label>Location</label>
    <description>Latitude, longitude and an optional altitude, between commas.</description>
    <config-description-ref uri="channel-type:mqttudp:location"/>
  </channel-type>

  <channel-type id="image">
    <item-type>Image</item-type>
    <label>Image</label>
    <description>An image file in one packet. It only receives.</description>
    <config-description-ref uri="channel-type:mqttudp:image"/>
  </channel-type>

  <channel-type id="trigger">
    <kind>trigger</kind>
    <label>Trigger</label>
    <description>Fires an event for each message.</description>
    <config-description-ref uri="channel-type:mqttudp:trigger"/>
  </channel-type>

</thing:thing-descriptions>

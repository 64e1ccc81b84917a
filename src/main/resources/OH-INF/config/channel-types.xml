<?xml version="1.0" encoding="UTF-8"?>
<config-description:config-descriptions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:config-description="https://openhab.org/schemas/config-description/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/config-description/v1.0.0 https://openhab.org/schemas/config-description-1.0.0.xsd">

  <!-- The parameters of each channel type. -->
  <config-description uri="channel-part:mqttudp:string">
    <parameter name="allowedStates" type="text" groupName="values">
      <label>Allowed States</label>
      <description>A list between commas. Other values are refused in both directions.</description>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:number">
    <parameter name="unit" type="text">
      <label>Unit</label>
      <description>The unit of the payloads, such as °C. Commands are converted to it and sent without it.</description>
    </parameter>
    <parameter name="min" type="decimal" step="0" groupName="values">
      <label>Minimum</label>
      <description>Lower values are refused in both directions.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="max" type="decimal" step="0" groupName="values">
      <label>Maximum</label>
      <description>Higher values are refused in both directions.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="step" type="decimal" step="0" groupName="values">
      <label>Step</label>
      <description>How far INCREASE and DECREASE move the value.</description>
      <default>1</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="aggregate" type="text" groupName="receiving">
      <label>Combine Sensors</label>
      <description>Make one value of the latest from each sender. A sender drops out when it has been silent for the
        expiry time, or 300 s if there is none.</description>
      <default>none</default>
      <options>
        <option value="none">No</option>
        <option value="mean">Mean</option>
        <option value="median">Median</option>
        <option value="min">Lowest</option>
        <option value="max">Highest</option>
      </options>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:dimmer">
    <parameter name="min" type="decimal" step="0">
      <label>Lowest Level</label>
      <description>The device's number for 0 %.</description>
      <default>0</default>
    </parameter>
    <parameter name="max" type="decimal" step="0">
      <label>Highest Level</label>
      <description>The device's number for 100 %.</description>
      <default>100</default>
    </parameter>
    <parameter name="step" type="decimal" step="0" groupName="values">
      <label>Step</label>
      <description>How far INCREASE and DECREASE move the level, in the device's numbers.</description>
      <default>1</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="on" type="text" groupName="values">
      <label>Payload for ON</label>
      <description>If empty, ON sends the highest level.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="off" type="text" groupName="values">
      <label>Payload for OFF</label>
      <description>If empty, OFF sends the lowest level.</description>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:switch">
    <parameter name="on" type="text">
      <label>Payload for ON</label>
      <description>If empty, ON is sent, and 1 and true are understood too.</description>
    </parameter>
    <parameter name="off" type="text">
      <label>Payload for OFF</label>
      <description>If empty, OFF is sent, and 0 and false are understood too.</description>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:contact">
    <parameter name="on" type="text">
      <label>Payload for OPEN</label>
      <description>OPEN itself is always understood.</description>
    </parameter>
    <parameter name="off" type="text">
      <label>Payload for CLOSED</label>
      <description>CLOSED itself is always understood.</description>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:color">
    <parameter name="colorMode" type="text">
      <label>Color Mode</label>
      <description>What the three numbers between commas mean.</description>
      <default>HSB</default>
      <options>
        <option value="HSB">Hue, saturation, brightness</option>
        <option value="RGB">Red, green, blue (0 to 255)</option>
        <option value="XYY">CIE x, y, brightness</option>
      </options>
    </parameter>
    <parameter name="on" type="text" groupName="values">
      <label>Payload for ON</label>
      <description>If empty, ON sends the color.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="off" type="text" groupName="values">
      <label>Payload for OFF</label>
      <description>If empty, OFF sends the color with no brightness.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="onBrightness" type="integer" min="1" max="100" groupName="values">
      <label>Brightness for ON</label>
      <description>ON gives at least this percentage.</description>
      <default>10</default>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:rollershutter">
    <parameter name="on" type="text" groupName="values">
      <label>Payload for UP</label>
      <description>If empty, UP sends the open position.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="off" type="text" groupName="values">
      <label>Payload for DOWN</label>
      <description>If empty, DOWN sends the closed position.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="stop" type="text" groupName="values">
      <label>Payload for STOP</label>
      <description>If empty, STOP is sent.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="onState" type="text" groupName="values">
      <label>Report for Open</label>
      <description>What the device reports when open, if that is not the payload for UP.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="offState" type="text" groupName="values">
      <label>Report for Closed</label>
      <description>What the device reports when closed, if that is not the payload for DOWN.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="invert" type="boolean">
      <label>Invert</label>
      <description>The device counts 100 as open and 0 as closed.</description>
      <default>false</default>
    </parameter>
    <parameter name="transformExtentsToString" type="boolean" groupName="values">
      <label>Send Ends as Words</label>
      <description>Send the positions 0 and 100 as the payloads for UP and DOWN.</description>
      <default>false</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="stopCommandTopic" type="text" groupName="sending">
      <label>Stop Topic</label>
      <description>Send STOP to this topic instead.</description>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:player">
    <parameter name="play" type="text" groupName="values">
      <label>Payload for PLAY</label>
      <description>If empty, PLAY is sent.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="pause" type="text" groupName="values">
      <label>Payload for PAUSE</label>
      <description>If empty, PAUSE is sent.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="next" type="text" groupName="values">
      <label>Payload for NEXT</label>
      <description>If empty, NEXT is sent.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="previous" type="text" groupName="values">
      <label>Payload for PREVIOUS</label>
      <description>If empty, PREVIOUS is sent.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="rewind" type="text" groupName="values">
      <label>Payload for REWIND</label>
      <description>If empty, REWIND is sent.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="fastforward" type="text" groupName="values">
      <label>Payload for FASTFORWARD</label>
      <description>If empty, FASTFORWARD is sent.</description>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:image">
    <parameter name="stateTopic" type="text" required="true">
      <label>Topic</label>
      <description>The topic to listen to. The wildcards + and # work.</description>
    </parameter>
    <parameter name="requestState" type="boolean">
      <label>Ask for the State</label>
      <description>Ask the bus for the value at start and on REFRESH. Channels with a wildcard, and those that give
        commands or triggers, never ask.</description>
      <default>true</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="expireAfter" type="decimal" min="0" unit="s">
      <label>Expire After</label>
      <description>The state becomes UNDEF after so many silent seconds. 0 is never.</description>
      <default>0</default>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:trigger">
    <parameter name="stateTopic" type="text" required="true">
      <label>Topic</label>
      <description>The topic to listen to. The wildcards + and # work.</description>
    </parameter>
    <parameter name="transformationPattern" type="text" multiple="true">
      <label>Incoming Transformation</label>
      <description>Applied to each payload, such as JSONPATH($.value). Several run in turn, one to a line. A step with
        no result drops the message.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="ignoreValue" type="text">
      <label>Ignored Payload</label>
      <description>This payload is skipped, such as -127 from a faulty thermometer.</description>
      <advanced>true</advanced>
    </parameter>
  </config-description>

  <config-description uri="channel-part:mqttudp:publishTrigger">
    <parameter name="stateTopic" type="text" required="true">
      <label>Topic</label>
      <description>The topic to listen to. The wildcards + and # work.</description>
    </parameter>
    <parameter name="payload" type="text">
      <label>Payload</label>
      <description>Only this payload fires the trigger.</description>
    </parameter>
    <parameter name="separator" type="text">
      <label>Separator</label>
      <description>If set, the event is the topic, this text and the payload. Otherwise it is the payload.</description>
      <advanced>true</advanced>
    </parameter>
  </config-description>

</config-description:config-descriptions>

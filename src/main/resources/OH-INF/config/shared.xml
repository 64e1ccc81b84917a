<?xml version="1.0" encoding="UTF-8"?>
<config-description:config-descriptions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:config-description="https://openhab.org/schemas/config-description/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/config-description/v1.0.0 https://openhab.org/schemas/config-description-1.0.0.xsd">

  <!-- The parameters of every channel that can send. ChannelForms adds those of its type. -->
  <config-description uri="channel-part:mqttudp:shared">
    <parameter-group name="values">
      <label>Values</label>
      <advanced>true</advanced>
    </parameter-group>
    <parameter-group name="receiving">
      <label>Receiving</label>
      <advanced>true</advanced>
    </parameter-group>
    <parameter-group name="sending">
      <label>Sending</label>
      <advanced>true</advanced>
    </parameter-group>
    <parameter-group name="transforming">
      <label>Transforming</label>
      <advanced>true</advanced>
    </parameter-group>
    <parameter name="topic" type="text">
      <label>Topic</label>
      <description>Used in both directions, such as hall/light. For one direction only, see the advanced
        settings.</description>
    </parameter>
    <parameter name="nullValue" type="text" groupName="values">
      <label>Payload for NULL</label>
      <description>This payload sets the state to NULL. So does an empty one, except for a text.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="ignoreValue" type="text" groupName="values">
      <label>Ignored Payload</label>
      <description>This payload is skipped, such as -127 from a faulty thermometer.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="suppressRepeats" type="decimal" min="0" unit="s" groupName="values">
      <label>Suppress Repeats</label>
      <description>For so many seconds, skip a value that equals the latest on its topic, in both directions. 0 skips
        nothing.</description>
      <default>0</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="stateTopic" type="text" groupName="receiving">
      <label>State Topic</label>
      <description>Receive on this topic instead. The wildcards + and # work.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="postCommand" type="boolean" groupName="receiving">
      <label>Receive as Command</label>
      <description>A received value commands the Item, so that its other channels act on it too.</description>
      <default>false</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="trigger" type="boolean" groupName="receiving">
      <label>Receive as Trigger</label>
      <description>A received value fires a trigger event and leaves the state alone.</description>
      <default>false</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="requestState" type="boolean" groupName="receiving">
      <label>Ask for the State</label>
      <description>Ask the bus for the value at start and on REFRESH. Channels with a wildcard, and those that give
        commands or triggers, never ask.</description>
      <default>true</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="expireAfter" type="decimal" min="0" unit="s" groupName="receiving">
      <label>Expire After</label>
      <description>The state becomes UNDEF after so many silent seconds. 0 is never.</description>
      <default>0</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="commandTopic" type="text" groupName="sending">
      <label>Command Topic</label>
      <description>Send to this topic instead.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="qos" type="integer" groupName="sending">
      <label>Delivery</label>
      <description>Resending (1, or 2, which is the same) lasts up to 20 s. Use it only with receivers
        that acknowledge: others act on each copy, and PLCs ignore such packets.</description>
      <default>0</default>
      <options>
        <option value="0">Send once</option>
        <option value="1">Resend until acknowledged</option>
      </options>
      <advanced>true</advanced>
    </parameter>
    <parameter name="retained" type="boolean" groupName="sending">
      <label>Answer Requests</label>
      <description>Give the topic's latest value to a node that asks for it.</description>
      <default>false</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="republishInterval" type="decimal" min="0" unit="s" groupName="sending">
      <label>Republish Interval</label>
      <description>Repeat what this channel sent every so many seconds, until another node writes the topic. 0 is
        never.</description>
      <default>0</default>
      <advanced>true</advanced>
    </parameter>
    <parameter name="transformationPattern" type="text" multiple="true" groupName="transforming">
      <label>Incoming Transformation</label>
      <description>Applied to each payload, such as JSONPATH($.value). Several run in turn, one to a line. A step with
        no result drops the message.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="transformationPatternOut" type="text" multiple="true" groupName="transforming">
      <label>Outgoing Transformation</label>
      <description>Applied to each value before it is sent. A step with no result cancels the send.</description>
      <advanced>true</advanced>
    </parameter>
    <parameter name="formatBeforePublish" type="text" groupName="transforming">
      <label>Outgoing Format</label>
      <description>A Java format that is applied last, such as %.1f. With %d the number is rounded.</description>
      <default>%s</default>
      <advanced>true</advanced>
    </parameter>
  </config-description>

</config-description:config-descriptions>

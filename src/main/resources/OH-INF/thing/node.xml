<?xml version="1.0" encoding="UTF-8"?>
<thing:thing-descriptions bindingId="mqttudp" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:thing="https://openhab.org/schemas/thing-description/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/thing-description/v1.0.0 https://openhab.org/schemas/thing-description-1.0.0.xsd">

  <thing-type id="node">
    <supported-bridge-type-refs>
      <bridge-type-ref id="bus"/>
    </supported-bridge-type-refs>
    <label>MQTT/UDP Node</label>
    <description>A device with remote configuration. Each of its settings becomes a channel.</description>
    <representation-property>nodeId</representation-property>

    <config-description>
      <parameter name="nodeId" type="text">
        <label>Node ID</label>
        <description>The level after $SYS/conf/ in the node's topics, often its MAC address.</description>
      </parameter>
      <parameter name="address" type="text">
        <context>network-address</context>
        <label>Address</label>
        <description>The IPv4 address of a node whose ID changes at each start.</description>
      </parameter>
      <parameter name="software" type="text">
        <label>Software</label>
        <description>Picks the node with this info/soft among those at the address.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="nodeName" type="text">
        <label>Node Name</label>
        <description>Picks the node with this node/name among those at the address. It is never written.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="timeout" type="decimal" min="0" unit="s">
        <label>Timeout</label>
        <description>The Thing goes OFFLINE when the node is silent for so many seconds, although it was asked. 0 is
          never.</description>
        <default>60</default>
        <advanced>true</advanced>
      </parameter>
    </config-description>
  </thing-type>

  <channel-type id="setting">
    <item-type>String</item-type>
    <label>Setting</label>
    <description>One of the node's settings. It changes once the node has confirmed a command.</description>
    <autoUpdatePolicy>veto</autoUpdatePolicy>
  </channel-type>

</thing:thing-descriptions>

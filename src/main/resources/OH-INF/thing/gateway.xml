<?xml version="1.0" encoding="UTF-8"?>
<thing:thing-descriptions bindingId="mqttudp" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:thing="https://openhab.org/schemas/thing-description/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/thing-description/v1.0.0 https://openhab.org/schemas/thing-description-1.0.0.xsd">

  <thing-type id="gateway">
    <supported-bridge-type-refs>
      <bridge-type-ref id="bus"/>
    </supported-bridge-type-refs>
    <label>MQTT Broker Gateway</label>
    <description>Joins the bus to a classic MQTT broker, for phones, Tasmota, Zigbee2MQTT or another site.</description>

    <config-description>
      <parameter-group name="connection">
        <label>Connection</label>
        <advanced>true</advanced>
      </parameter-group>
      <parameter-group name="tls">
        <label>TLS</label>
        <advanced>true</advanced>
      </parameter-group>
      <parameter name="brokers" type="text" multiple="true" required="true">
        <label>Brokers</label>
        <description>URLs such as tcp://192.168.1.5:1883, tried in turn. Also ssl://, ws:// and wss://.</description>
      </parameter>
      <parameter name="routes" type="text" multiple="true" required="true">
        <label>Routes</label>
        <description>What crosses, such as "home/# both". In full: pattern, then in, out or both as seen from the bus,
          then the QoS, then a prefix for the bus and one for the broker.</description>
      </parameter>
      <parameter name="retain" type="text" multiple="true">
        <label>Retained Topics</label>
        <description>Filters for the topics of the bus that are states. The broker retains them, and gets their newest
          values after an outage. Leave out buttons.</description>
      </parameter>
      <parameter name="username" type="text">
        <label>Username</label>
        <description>The login at the broker.</description>
      </parameter>
      <parameter name="password" type="text">
        <context>password</context>
        <label>Password</label>
        <description>It travels unencrypted unless the URL starts with ssl:// or wss://.</description>
      </parameter>
      <parameter name="suppressRepeats" type="decimal" min="0" unit="s">
        <label>Suppress Repeats</label>
        <description>For so many seconds, skip a value equal to the topic's latest, in both directions. 0 skips
          none.</description>
        <default>0</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="statusTopic" type="text" groupName="connection">
        <label>Status Topic</label>
        <description>The broker retains online or offline on this topic. Give each gateway its own.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="clientId" type="text" groupName="connection">
        <label>Client ID</label>
        <description>The name at the broker. If empty, a unique one.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="keepAlive" type="integer" min="0" max="65535" unit="s" groupName="connection">
        <label>Keep Alive</label>
        <description>Ping an idle broker after so many seconds. 0 is never.</description>
        <default>60</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="cleanSession" type="boolean" groupName="connection">
        <label>Clean Session</label>
        <description>If off, the broker queues messages with QoS during an outage and delivers them afterwards, old
          presses too. That needs a client ID.</description>
        <default>true</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="mqttVersion" type="text" groupName="connection">
        <label>MQTT Version</label>
        <description>With 5, the gateway falls back to 3.1.1 where the broker needs that.</description>
        <options>
          <option value="5">5</option>
          <option value="3.1.1">3.1.1</option>
        </options>
        <limitToOptions>false</limitToOptions>
        <default>5</default>
        <advanced>true</advanced>
      </parameter>
      <parameter name="caFile" type="text" groupName="tls">
        <label>Trusted Authorities</label>
        <description>The full path of a PEM file with the authorities to trust. If empty, the system's. The host name is
          always checked.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="certFile" type="text" groupName="tls">
        <label>Client Certificate</label>
        <description>The full path of a PEM file with this gateway's certificate.</description>
        <advanced>true</advanced>
      </parameter>
      <parameter name="keyFile" type="text" groupName="tls">
        <label>Client Key</label>
        <description>The full path of a PEM file with that certificate's private key, without a
          passphrase.</description>
        <advanced>true</advanced>
      </parameter>
    </config-description>
  </thing-type>

</thing:thing-descriptions>

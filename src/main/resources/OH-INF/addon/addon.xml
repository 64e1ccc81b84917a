<?xml version="1.0" encoding="UTF-8"?>
<addon:addon id="mqttudp" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:addon="https://openhab.org/schemas/addon/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/addon/v1.0.0 https://openhab.org/schemas/addon-1.0.0.xsd">

  <type>binding</type>
  <name>MQTT/UDP Binding</name>
  <description>MQTT packets as UDP broadcasts: no broker, and one topic for both directions.</description>
  <connection>local</connection>

</addon:addon>

# The demo house for openHAB 5, in place of house.things and house.items.
version: 1

things:
  mqttudp:bus:home:
    isBridge: true
    label: MQTT/UDP bus
    # On a real network, the bridge needs no parameters.
    config:
      port: 18830
      networkInterface: 127.0.0.1

  mqttudp:topic:home:house:
    bridge: mqttudp:bus:home
    label: House
    channels:
      light:
        type: switch
        config:
          topic: hall/light
      power:
        type: number
        config:
          stateTopic: house/power
          unit: W
      outside:
        type: number
        config:
          stateTopic: outside/temp/+
          unit: °C
          aggregate: median
          expireAfter: 10
      blind:
        type: rollershutter
        config:
          stateTopic: den/blind/position
          commandTopic: den/blind/set
          "on": UP
          "off": DOWN
          stop: STOP
      humidity:
        type: number
        config:
          stateTopic: cellar/humidity
          unit: "%"

  mqttudp:node:home:hygrometer:
    bridge: mqttudp:bus:home
    label: Hygrometer
    config:
      # Without quotes, YAML would read this id as a number.
      nodeId: "02005e100001"

items:
  Hall_Light:
    type: Switch
    label: Hall light
    icon: light
    channel: mqttudp:topic:home:house:light
  House_Power:
    type: Number
    dimension: Power
    label: Power
    format: "%.0f W"
    icon: energy
    channel: mqttudp:topic:home:house:power
  Outside_Temperature:
    type: Number
    dimension: Temperature
    label: Outside
    format: "%.1f °C"
    unit: °C
    icon: temperature
    channel: mqttudp:topic:home:house:outside
  Den_Blind:
    type: Rollershutter
    label: Den blind
    icon: rollershutter
    autoupdate: false
    channel: mqttudp:topic:home:house:blind
  Cellar_Humidity:
    type: Number
    dimension: Dimensionless
    label: Humidity
    format: "%.0f %%"
    unit: "%"
    icon: humidity
    channel: mqttudp:topic:home:house:humidity
  Hygrometer_Location:
    type: String
    label: Hygrometer location
    icon: settings
    channel: mqttudp:node:home:hygrometer:node-location

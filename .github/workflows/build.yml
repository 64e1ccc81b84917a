name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: openHAB ${{ matrix.openhab }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { openhab: 4.3.11, java: 17 }
          - { openhab: 5.2.1, java: 21 }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          # The last one builds; openHAB 5 runs on the other.
          java-version: |
            21
            17
          cache: maven
      - name: Install Mosquitto and allow network namespaces
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq mosquitto
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test
        run: >
          mvn --batch-mode --no-transfer-progress verify -Popenhab
          -Dopenhab.version=${{ matrix.openhab }} -Dopenhab.java="$JAVA_HOME_${{ matrix.java }}_X64"
      - if: matrix.java == 17
        uses: actions/upload-artifact@v4
        with:
          name: jars
          path: |
            target/org.openhab.binding.mqttudp-*.jar
            target/mqttudp-cli.jar

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: jars
      - name: Attach the tested jars
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The add-on's name holds the version in pom.xml, so this fails where the tag differs.
        run: >
          gh release create "$GITHUB_REF_NAME" --notes "See doc/changelog.md."
          "org.openhab.binding.mqttudp-${GITHUB_REF_NAME#v}.jar" mqttudp-cli.jar

# Runs on Debian 12, the oldest system that builds kaktus.
name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    # Without an init, the processes that the tests orphan would stay as zombies.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
  sanitize:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        check: [sanitize address, sanitize thread, fuzz]
    # Debian 12's sanitizers may not start under a newer kernel's address randomisation, and a default container
    # forbids turning it off.
    container:
      image: debian:12
      options: --init --privileged
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: setarch --addr-no-randomize scripts/${{ matrix.check }}
  package:
    runs-on: ubuntu-24.04
    # The roots that try-packages makes need mount namespaces and device files.
    container:
      image: debian:12
      options: --init --privileged
    timeout-minutes: 60
    steps:
      # Without git, the checkout is no repository, and cannot be cloned.
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: scripts/try-packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages

name: Test and build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: npm run typecheck
      - run: npm run boundaries
      - run: npm run lint

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - name: Set up a virtual desktop, and allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb openbox trayer xdotool x11-utils fonts-noto-core
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: hearth-${{ runner.os }}
          path: |
            dist/hearth-*
            !dist/*.blockmap
          if-no-files-found: error
          compression-level: 0
      - run: npm test

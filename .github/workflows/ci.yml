# This workflow is checked with actionlint, but has not run yet.
name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libxkbcommon0
      - name: Tell Qt where the fonts are
        if: runner.os == 'Windows'
        shell: bash
        run: echo "QT_QPA_FONTDIR=C:/Windows/Fonts" >> "$GITHUB_ENV"
      - name: Lint, types, import contracts and tests
        run: python scripts/environment.py test

  installers:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install the build's tools
        run: |
          sudo apt-get update
          sudo apt-get install -y nsis libegl1 libgl1 libxkbcommon0 libdbus-1-3
      - run: installers/windows
      - run: installers/linux
      - name: Install the .deb
        run: |
          sudo apt-get install -y ./dist/tribuna_*.deb
          tribuna --version
      - uses: actions/upload-artifact@v4
        with:
          name: installers
          path: dist/

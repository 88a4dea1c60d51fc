# Builds and tests on Ubuntu and macOS. For a published release, it also attaches the packages.
name: Build

on:
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev test native wasm
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      # The site and the npm package are the same on every system, and Ubuntu makes the zip for Windows.
      - run: gh release upload "$TAG" ubuntu-latest/* macos-latest/*.tar.gz
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

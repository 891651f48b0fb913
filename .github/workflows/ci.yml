# Tests on all three systems. A tag such as v1.2.0 also gets a release with their downloads.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  system:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, test: .ci/run, python: .venv/bin/python }
          - { system: windows, runner: windows-latest, test: ./run.cmd test, python: .venv/Scripts/python }
          - { system: macos, runner: macos-latest, test: ./run test, python: .venv/bin/python }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        run: ${{ matrix.test }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build the download
        run: ${{ matrix.python }} -m tools.package ${{ matrix.system }}
      - name: Play the download
        if: matrix.system == 'linux'
        run: ./run test -n 0 tests/downloads -k linux
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: system
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "dist/three-wits-${GITHUB_REF_NAME#v}-windows.zip"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

name: Check

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false # tests compare files byte for byte
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os != 'Windows'
        run: scripts/test
      - if: runner.os == 'Windows'
        run: |
          python -m pip install --editable ".[dev]"
          python -m pytest --numprocesses=auto

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/lowest
      - name: Style, types and imports
        run: |
          python -m pip install --editable ".[dev]"
          ruff check
          ruff format --check
          mypy
          lint-imports

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems at least as new as the one that built it, and a Mac's on its processor.
        os: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build it and run the smoke test
        if: runner.os != 'Windows'
        run: |
          scripts/bundle
          scripts/test tests/delivery/smoke.py
      - name: Build it and its installer, and run the smoke test
        if: runner.os == 'Windows'
        shell: bash
        run: |
          choco install nsis --yes --no-progress
          python -m pip install --editable ".[bundle,dev]"
          python packaging/bundle.py
          python -m pytest tests/delivery/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/gdgui-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [tests, lowest-versions, bundle]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes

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
  every-check:
    runs-on: ubuntu-latest
    # Debian packages the Chromium and Firefox that the tests drive. Ubuntu has them only as snaps.
    container:
      image: python:3.12-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: git config --system safe.directory '*' # The smoke test clones the checkout, which another user owns.
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false # Tests compare files byte for byte.
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python scripts/test

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/lowest

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Mac's bundle runs only on its own processor, and a Linux one only on a glibc as new as its builder's.
        include:
          - { os: ubuntu-latest, container: "buildpack-deps:22.04" } # glibc 2.35, as docs/install.md promises
          - os: windows-latest
          - os: macos-latest
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Prepare the container
        if: matrix.container
        run: |
          git config --system safe.directory '*'
          # The runner's cached Pythons need its newer glibc. With an empty cache, one for this system is fetched.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
          apt-get update && apt-get install -y --no-install-recommends dbus
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python scripts/bundle
      - run: python scripts/test tests/delivery/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/gdgui-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [every-check, tests, lowest-versions, bundle]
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

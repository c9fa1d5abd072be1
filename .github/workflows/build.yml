name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The executable needs a C library as new as the one that it was built with, so Debian 12 sets that.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
          cache: pip
      - name: Let git read the checkout, which the container's user does not own
        if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory "$PWD"
          git config --global --add safe.directory "$PWD/.git"
      - name: Install
        run: |
          sh resources/packaging/system-libraries.sh
          python -m pip install --constraint constraints.txt --editable ".[dev]"
      - name: Lint
        if: runner.os == 'Linux'
        run: |
          ruff check .
          ruff format --check .
          mypy
          lint-imports
      - name: Test
        run: python -m pytest -q -n auto
      - name: Build
        run: python resources/packaging/build_app.py
      - name: Run the executable on Linux
        if: runner.os == 'Linux'
        run: sh resources/packaging/check-app.sh
      - name: Run the executable on Windows
        if: runner.os == 'Windows'
        run: |
          dist/statpr/statpr.com --self-test
          dist/statpr/statpr.exe --self-test
      - name: Run the executable on macOS
        if: runner.os == 'macOS'
        run: dist/statpr/StatPR.app/Contents/MacOS/statpr --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: statpr-${{ runner.os }}
          path: dist/statpr-*
          if-no-files-found: error

  wheels:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          pipx install uv
          sh resources/packaging/check-wheels.sh
          uv build --wheel
      - uses: actions/upload-artifact@v7
        with:
          name: statpr-wheel
          path: dist/statpr-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: [build, wheels]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the program's version
        run: ls "dist/statpr-${TAG#v}-py3-none-any.whl"
      - name: Attach the archives and the wheel
        run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --title "StatPR ${TAG#v}" --generate-notes
          gh release upload "$TAG" dist/* --clobber

  # A plain `pip install` takes the newest libraries, and not the pinned ones.
  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          sh resources/packaging/system-libraries.sh
          python -m pip install --editable ".[dev]"
          python -m pytest -q -n auto

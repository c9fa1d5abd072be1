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
        # The Linux executable needs a C library at least as new as the one that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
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
        run: dist/statpr/statpr --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: statpr-${{ runner.os }}
          path: dist/statpr-*
          if-no-files-found: error

  # A plain `pip install` takes the newest libraries, and not the pinned ones.
  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: |
          sh resources/packaging/system-libraries.sh
          python -m pip install --editable ".[dev]"
          python -m pytest -q -n auto

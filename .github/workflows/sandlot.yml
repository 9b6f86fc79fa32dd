name: Sandlot

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: sudo env "PATH=$PATH" .ci/run }
          - { os: windows-latest, command: .\run.cmd test }
          - { os: macos-latest, command: ./run test }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.12"
      - run: ${{ matrix.command }}

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # A Linux package runs on no glibc older than the one that it was built with.
          - { os: ubuntu-22.04, command: sudo env "PATH=$PATH" ./run package, file: "*.tar.gz" }
          - { os: windows-latest, command: .\run.cmd package, file: "*-setup.exe" }
          - { os: macos-latest, command: ./run package, file: "*.dmg" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: Sandlot-${{ runner.os }}
          path: dist/${{ matrix.file }}
          if-no-files-found: error

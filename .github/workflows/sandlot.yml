name: Sandlot

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The runners' own Pythons are built for their own system, and not for older ones.
  UV_MANAGED_PYTHON: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            command: sudo --preserve-env=UV_PYTHON,UV_MANAGED_PYTHON env "PATH=$PATH" .ci/run
          - { os: windows-latest, command: .\run.cmd test }
          - { os: macos-latest, command: ./run test }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.12"
          enable-cache: false # root keeps its cache elsewhere, and saving none fails the job
      - run: ${{ matrix.command }}

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux package runs on no glibc older than the one that it was built with.
          - { os: ubuntu-24.04, container: "debian:12", file: "*.tar.gz" }
          - { os: windows-latest, file: "*-setup.exe" }
          - { os: macos-15, file: "*.dmg" }
          - { os: macos-15-intel, file: "*.dmg" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.12"
          enable-cache: false
      - if: runner.os == 'Linux'
        run: |
          apt-get update -qq && apt-get install -y -qq binutils ca-certificates
          ./run package
          dist/Sandlot/Sandlot open --screenshot dist/first-frame.png
      - if: runner.os == 'macOS'
        run: |
          ./run package
          dist/image/Sandlot.app/Contents/MacOS/Sandlot open --screenshot dist/first-frame.png
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --no-progress
          $env:PATH += ";${env:ProgramFiles(x86)}\NSIS"
          .\run.cmd package
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          $arguments = "open", "--screenshot", "dist\first-frame.png"
          exit (Start-Process dist\Sandlot\Sandlot.exe $arguments -Wait -PassThru).ExitCode
      - uses: actions/upload-artifact@v7
        with:
          name: Sandlot-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/${{ matrix.file }}
            dist/first-frame.png
          if-no-files-found: error

name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The API is compared with the last release.
      - run: apt-get update -qq && apt-get install -y -qq npm python3-dev python3-venv
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup component add clippy rustfmt
      - uses: actions/cache@v4
        with:
          path: ~/.cache/bouton
          key: tools-${{ hashFiles('Makefile') }}
      - run: .ci/run

  crates:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, rust: "1.88" }
          - { os: macos-latest, rust: stable }
          - { os: windows-latest, rust: stable }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal
      - run: cargo +${{ matrix.rust }} test --locked --workspace --exclude nim-py

name: Site

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update -qq && apt-get install -y -qq chromium firefox-esr webkit2gtk-driver xvfb fonts-dejavu-core npm python3-dev python3-venv zip
      - uses: mamba-org/setup-micromamba@v3
      - run: make site-test
      - run: cd dist && zip -qr pyodide/bouton-site.zip site
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist/pyodide
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  wheel:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        include:
          - { os: ubuntu-latest, flags: --zig --compatibility manylinux2014 --sdist }
          - { os: ubuntu-24.04-arm, flags: --zig --compatibility manylinux2014 }
          - { os: macos-latest, flags: --target universal2-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: pip install "maturin[zig]>=1.9,<2"
      - run: maturin build --release --locked --out dist ${{ matrix.flags }}
      - name: Try the wheel, and check that the tag is its version
        run: |
          pip install dist/*.whl
          python tests/shipping/smoke.py
          python -c "import bouton, os; assert os.environ['GITHUB_REF_NAME'] == 'v' + bouton.__version__"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist

  # This builds the wheel for Pyodide too.
  site:
    uses: ./.github/workflows/site.yml

  attach:
    needs: [test, wheel, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

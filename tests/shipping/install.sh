#!/usr/bin/env bash
# Installs a wheel, an sdist or a git URL into a fresh environment, and runs the smoke test there.
# Usage: install.sh PACKAGE [PYTHON]
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"${2:-python3}" -m venv "$scratch/venv"
# A shared target folder would let the old dates in an sdist pass other code for its own.
env -u CARGO_TARGET_DIR "$scratch/venv/bin/pip" install --quiet --disable-pip-version-check "$1"
cp "$(dirname "$0")/smoke.py" "$scratch"
cd "$scratch"
venv/bin/python smoke.py
venv/bin/bouton nim 12 19 27 | grep "so take 4 from heap A"

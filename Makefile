PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NATIVE := $(VENV)/.built
RELEASE := 3fe0ecc
SEMVER := $(or $(shell command -v cargo-semver-checks),$(BIN)/cargo-semver-checks)
BUNDLE := $(or $(shell command -v cargo-bundle-licenses),$(abspath $(BIN))/cargo-bundle-licenses)
NOTICES := cd nim-py && RUST_LOG=error $(BUNDLE) --format yaml --prefer MIT
EMSCRIPTEN ?= target/emscripten
SITE := target/site
PORT ?= 8000
RUST := Cargo.toml Cargo.lock $(wildcard nim-*/Cargo.toml) $(shell find nim-*/src -name '*.rs')

.PHONY: demo lab browser-tools test lint notices bench package wheel pyodide site serve site-test clean

demo: $(NATIVE)
	@$(BIN)/python docs/demo.py

lab: $(NATIVE) $(VENV)/.extra-lab
	$(BIN)/jupyter lab $(LAB_FLAGS) docs/notebooks/tour.ipynb

browser-tools: $(VENV)/.extra-browser

test: $(NATIVE) $(VENV)/.extra-test
	cargo test --locked --workspace --exclude nim-py
	cargo run --locked --quiet --profile test --example poker_nim
	cargo run --locked --quiet --profile test --example lasker
	cargo run --locked --quiet --profile test --example node_kayles
	cargo run --locked --quiet --profile test --example mixed_sum
	$(BIN)/pytest $(PYTEST_FLAGS)

lint: $(NATIVE) $(VENV)/.extra-test $(VENV)/.extra-lint $(SEMVER) $(BUNDLE)
	cargo fmt --all --check
	cargo fmt --check --manifest-path benchmarks/rust/Cargo.toml
	cargo clippy --locked --manifest-path benchmarks/rust/Cargo.toml -- -D warnings
	PYO3_PYTHON=$(abspath $(BIN))/python cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p nim-core -p nim-variants
	$(SEMVER) semver-checks --baseline-rev $(RELEASE) --release-type minor -p nim-core -p nim-variants
	($(NOTICES)) | diff --ignore-blank-lines LICENSE-THIRD-PARTY.yml -
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest bouton._native

# The licences of the crates in the wheel. Write them afresh when a dependency changes.
notices: $(BUNDLE)
	$(NOTICES) --output ../LICENSE-THIRD-PARTY.yml

bench: $(NATIVE) $(VENV)/.extra-bench
	cargo build --locked --release --manifest-path benchmarks/rust/Cargo.toml
	@$(BIN)/python benchmarks/peers.py
	@$(BIN)/python benchmarks/boards.py
	@$(BIN)/python benchmarks/scaling.py
	@$(BIN)/python benchmarks/interrupts.py

# A used target folder would verify the second crate against a stale copy of the first.
package:
	rm -rf target/packaging
	cargo package --locked --allow-dirty -p nim-core -p nim-variants --target-dir target/packaging

wheel: $(VENV)/.extra-wheel
	rm -f dist/*.whl dist/*.tar.gz
	PATH="$(abspath $(BIN)):$$PATH" maturin build --release --locked --zig --compatibility manylinux2014 --out dist
	$(BIN)/maturin sdist --out dist
	tests/shipping/install.sh dist/*.whl

# These versions are the ones that Pyodide 0.29 is built for. Its linker needs the flags.
# The wheel is built for size, since a phone has to download it.
pyodide: $(EMSCRIPTEN)/.ready $(SITE)/node_modules/.ready
	rm -rf dist/pyodide
	micromamba run --prefix $(abspath $(EMSCRIPTEN)) env \
		CARGO_PROFILE_RELEASE_LTO=fat CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 CARGO_PROFILE_RELEASE_OPT_LEVEL=s \
		RUSTFLAGS="-Csymbol-mangling-version=v0 -Clink-arg=-O1" \
		MATURIN_PYEMSCRIPTEN_PLATFORM_VERSION=2025_0 \
		maturin build --release --locked --target wasm32-unknown-emscripten \
		--target-dir target/pyodide --interpreter python3.13 --out dist/pyodide
	node tests/shipping/pyodide.mjs $(SITE) dist/pyodide/*.whl

$(EMSCRIPTEN)/.ready:
	micromamba create --quiet --yes --prefix $(abspath $(EMSCRIPTEN)) --channel conda-forge \
		rust=1.93.1 rust-std-wasm32-unknown-emscripten=1.93.1 emscripten=4.0.9 python=3.13 pip
	$(EMSCRIPTEN)/bin/pip install --quiet "maturin>=1.15,<2"
	@touch $@

$(SITE)/node_modules/.ready: website/package.json website/package-lock.json
	mkdir -p $(SITE) && cp $^ $(SITE) && npm ci --silent --prefix $(SITE)
	@touch $@

$(SITE)/venv/.ready: website/requirements.txt
	$(PYTHON) -m venv --clear $(SITE)/venv
	$(SITE)/venv/bin/pip install --quiet --no-deps --requirement $<
	@touch $@

site: $(NATIVE) pyodide $(SITE)/venv/.ready
	rm -rf target/doc
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p nim-core -p nim-variants
	PYTHONPATH=python $(SITE)/venv/bin/python website/build.py \
		$(SITE) $(SITE)/node_modules dist/pyodide/*.whl target/doc dist/site

serve:
	@test -d dist/site || { echo "Run make site first." && false; }
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory dist/site $(PORT)

site-test: site $(VENV)/.extra-test $(VENV)/.extra-browser
	$(BIN)/pytest website/tests $(PYTEST_FLAGS)

clean:
	rm -rf $(VENV) target dist python/bouton/*.so

$(BIN)/maturin:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet "maturin>=1.9,<2"

# Unoptimised, it builds in a fraction of the time, and these crates are small.
$(BIN)/cargo-semver-checks: | $(BIN)/maturin
	cargo install --quiet --locked --debug --root $(VENV) cargo-semver-checks@0.51.0

$(abspath $(BIN))/cargo-bundle-licenses: | $(BIN)/maturin
	cargo install --quiet --locked --debug --root $(VENV) cargo-bundle-licenses@5.0.0

$(NATIVE): $(RUST) pyproject.toml | $(BIN)/maturin
	PIP_QUIET=1 VIRTUAL_ENV=$(abspath $(VENV)) env -u CONDA_PREFIX $(BIN)/maturin develop --release --locked
	@touch $@

$(VENV)/.extra-%: pyproject.toml | $(BIN)/maturin
	$(BIN)/python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies']['$*'], sep='\n')" > $@.txt
	$(BIN)/pip install --quiet --requirement $@.txt
	@touch $@

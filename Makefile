# Everything is installed in .venv. Start with `make serve` or `make test`.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest -q --numprocesses auto --maxprocesses 8 --dist loadfile
NODE_BIN := js/node_modules/.bin
PROTOC := $(BIN)/python -m grpc_tools.protoc -Iprotos
PROTOS := $(wildcard protos/rummy_solver/v1/*.proto)
CORE_SOURCES := Cargo.toml Cargo.lock $(wildcard .cargo/*.toml) $(PROTOS) \
	$(shell find rust \( -name target -o -name ffi -o -name fuzz -o -name benches -o -name tests \) -prune -o -type f -print)
RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
STUBS ?= python
LIBRARY_PROFILE ?= release
ARM := aarch64-unknown-linux-gnu
WASM := wasm32-unknown-unknown
# The tests against the reference solver are too slow to emulate.
QUICK_EXACT_TESTS := outs_are_the_draws swapping_suits random_deals

# PyO3 rebuilds whenever it finds another interpreter.
export PYO3_PYTHON := $(CURDIR)/$(BIN)/python

.PHONY: serve build build-dev tools library wasm npm-package site test test-arm test-wasm test-toolchains \
	lint lint-js format format-js stubs check-stubs \
	bench bench-core bench-service bench-rounds bench-audit bench-wasm bench-review bench-levels strength load soak fuzz clean needs-rust needs-wasm

serve: export RUMMY_SOLVER_WEB_PORT ?= 8051
serve: build  ## Start the service on 127.0.0.1:50051 and its page on port 8051; pass flags in ARGS
	@exec $(BIN)/rummy-solver serve $(ARGS)

build: .venv/.core-release  ## Build the release core and install the package

build-dev: .venv/.core-dev  ## The same with the core that the tests use: quick to build, with overflow checks

tools: .venv/.tools  ## Install the test and lint tools

library: | needs-rust  ## Build the C library, shared and static, in target/release
	cargo build --profile $(LIBRARY_PROFILE) --locked -p rummy-ffi

wasm: js/rummy_solver.wasm  ## Build the solver as WebAssembly; needs Rust's WebAssembly target

npm-package: wasm js/generated  ## Pack the JavaScript package into dist/; needs npm
	rm -rf target/npm && mkdir -p target/npm dist
	cp -R js/*.js js/*.wasm js/generated js/package.json LICENSE target/npm
	cp docs/device.md target/npm/README.md
	$(NODE_BIN)/tsc --ignoreConfig js/index.js --allowJs --module nodenext --declaration --emitDeclarationOnly --outDir target/npm
	npm pack --loglevel warn ./target/npm --pack-destination dist

site: wasm  ## Build the page in dist/site, as static files that need no server
	$(PYTHON) site/build.py

# The benchmarks have no tests, and their peers would change the features of shared crates, which then build again.
test: tools build-dev  ## Run the Rust and Python tests
	cargo test --workspace --exclude rummy-py --exclude rummy-benches --locked
	$(PYTEST)

test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER ?= aarch64-linux-gnu-gcc
test-arm: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER ?= qemu-aarch64 -L /usr/aarch64-linux-gnu
test-arm: | needs-rust  ## Test the core and the search on emulated Arm; needs qemu-user, gcc-aarch64-linux-gnu and Rust's Arm target
	cargo clippy --target $(ARM) --locked -p rummy-core -p rummy-search --all-targets -- -D warnings
	cargo test --target $(ARM) --locked -p rummy-core --lib
	cargo test --target $(ARM) --locked -p rummy-core --test exact -- $(QUICK_EXACT_TESTS)
	cargo test --target $(ARM) --locked -p rummy-search --lib --test signature

test-wasm: export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER ?= node $(CURDIR)/js/tests/run-rust-tests.js
test-wasm: | needs-wasm  ## Test the core and the search's signature as WebAssembly; needs node
	cargo clippy --target $(WASM) --locked -p rummy-core -p rummy-ffi -- -D warnings
	cargo test --target $(WASM) --locked -p rummy-core --lib
	cargo test --target $(WASM) --locked -p rummy-search --test signature

# All that the tests share is built first, so that their processes never race to build it.
test-toolchains: LIBRARY_PROFILE = dev
test-toolchains: tools build-dev library site npm-package  ## Test installs, HAProxy, the page, the package and the examples; needs chromium, firefox, webkit2gtk-driver, xvfb, haproxy, grpcurl, npm and mvn
	$(PYTEST) -m toolchains --no-loadscope-reorder $(ARGS)

lint: tools check-stubs rust/fuzz/Cargo.lock  ## Check style, types and the protos
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/buf lint
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo fmt --manifest-path rust/fuzz/Cargo.toml --check
	@# Clippy links nothing, so it need not compile libFuzzer.
	CUSTOM_LIBFUZZER_PATH=target/libunused.a cargo clippy --manifest-path rust/fuzz/Cargo.toml --target-dir target -- -D warnings
	$(MAKE) build-dev
	$(BIN)/python -m mypy.stubtest --mypy-config-file pyproject.toml rummy_solver._native

lint-js: js/generated  ## Check the JavaScript's style and types; needs npm
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc --project js
	$(NODE_BIN)/tsc --project site

format-js: js/node_modules  ## Format the JavaScript; needs npm
	$(NODE_BIN)/biome check --write

format: tools  ## Format Python and Rust
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cargo fmt --all

stubs: tools  ## Regenerate python/rummy_solver/v1 from protos/
	$(PROTOC) --python_out=$(STUBS) --pyi_out=$(STUBS) $(PROTOS)
	$(PROTOC) --grpc_python_out=$(STUBS) protos/rummy_solver/v1/solver.proto

check-stubs: tools
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && $(MAKE) -s stubs STUBS="$$fresh" && \
		diff -r -x __init__.py -x __pycache__ -x '*.proto' "$$fresh/rummy_solver/v1" python/rummy_solver/v1 || \
		{ echo "The generated stubs are stale: run 'make stubs'." >&2; exit 1; }

bench: bench-core bench-service bench-rounds bench-audit bench-wasm  ## Run the benchmarks below

bench-core: | needs-rust  ## Time the Rust core beside its peers, under house rules, and on the costliest hands
	cargo bench -p rummy-benches --bench peers --bench house_rules --bench costly --locked

bench-service: tools build  ## Measure the server's processor time against a bare gRPC call
	$(BIN)/python -m benches.service

bench-rounds: tools build  ## Time the referee against a practice round
	$(BIN)/python -m benches.rounds

bench-audit: tools build  ## Measure the audit's rows a second and peak memory, up to a million rows
	$(BIN)/python -m benches.audit

bench-wasm: tools build wasm  ## Time WebAssembly against native code; needs node
	$(BIN)/python -m benches.wasm

bench-review: | needs-rust  ## Measure the search's own error, by which a review grades
	cargo bench -p rummy-benches --bench search_error --locked

bench-levels: | needs-rust  ## Measure how often each level drops, its accuracy, and that its rounds end
	cargo bench -p rummy-benches --bench levels --locked

strength: tools build  ## Play the matches behind docs/strength.md; it can stop and resume
	$(BIN)/python -m benches.strength

load: tools build  ## Measure throughput and latency; needs h2load
	$(BIN)/python -m benches.load

soak: tools build  ## Check that memory stays flat over a million calls
	$(BIN)/python -m benches.soak

fuzz: rust/fuzz/Cargo.lock  ## Fuzz the notation and every method for ten minutes; needs a C++ compiler
	rust/fuzz/run

clean:  ## Remove all that was built or installed
	rm -rf .venv target dist python/rummy_solver/_native.*.so js/generated js/node_modules js/rummy_solver.wasm

requirements.txt: | pyproject.toml  ## To update the pins, delete this file and make it again; needs uv
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --all-extras --group tools -o $@

# The fuzz targets use the workspace's versions.
rust/fuzz/Cargo.lock: Cargo.lock
	cp $< $@

needs-rust:
	@found=$$(cargo --version 2>/dev/null | cut -d' ' -f2) && printf '%s\n' $(RUST) "$$found" | sort -cV 2>/dev/null || \
		{ echo "Rust $(RUST) or later is missing: install it with rustup, then run make again." >&2; exit 1; }
	@command -v cc >/dev/null || { echo "Rust needs a C linker (cc): install gcc or clang, then run make again." >&2; exit 1; }

needs-wasm: needs-rust
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || \
		{ echo "Rust's WebAssembly target is missing: run 'rustup target add $(WASM)', then run make again." >&2; exit 1; }

js/rummy_solver.wasm: $(CORE_SOURCES) $(wildcard rust/ffi/Cargo.toml rust/ffi/src/*) | needs-wasm
	cargo rustc --profile wasm --locked -p rummy-ffi --target $(WASM) --crate-type cdylib --target-dir target
	install -m 644 target/$(WASM)/wasm/rummy_solver.wasm $@

js/node_modules: js/package-lock.json
	@command -v npm >/dev/null || { echo "npm is missing: install Node.js 20.16 or later, then run make again." >&2; exit 1; }
	cd js && npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier
	@touch $@

js/generated: $(PROTOS) js/buf.gen.yaml js/node_modules | .venv/.tools
	$(BIN)/buf generate --template js/buf.gen.yaml
	@touch $@

.venv/.created: | needs-rust
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Python 3.11 or later is missing: install it, or name it with 'make PYTHON=python3.12'." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || \
		{ echo "Python's venv module is missing: install it (python3-venv on Debian), then run make again." >&2; exit 1; }
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.tools: requirements.txt | .venv/.created
	$(PIP) install --requirement requirements.txt
	@touch $@

.venv/.maturin: requirements.txt | .venv/.created
	$(PIP) install --constraint requirements.txt maturin
	@touch $@

# One core is installed at a time, and the stamp names its profile.
.venv/.core-%: $(CORE_SOURCES) pyproject.toml | .venv/.maturin needs-rust
	@rm -f .venv/.core-*
	VIRTUAL_ENV="$(CURDIR)/.venv" PIP_QUIET=1 PIP_CONSTRAINT=requirements.txt $(BIN)/maturin develop --profile $* --locked --extras web
	@touch $@

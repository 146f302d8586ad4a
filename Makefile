# Every target sets up what it needs. Running needs only Rust; the checks also need Node 20 or later.

TOOLS := tests/browser/node_modules/.bin
GRIDSTEP := $(or $(CARGO_TARGET_DIR),target)/release/gridstep
WASM := wasm32-unknown-unknown

.PHONY: run build test lint bench fuzz check-install pictures wasm-target browsers

run: wasm-target
	cargo run --release --locked

build: wasm-target
	cargo build --release --locked

test: build browsers
	cargo test --locked
	cd tests/browser && npx playwright test

lint: build $(TOOLS)
	@cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 || rustup component add clippy rustfmt
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-targets --no-default-features -- -D warnings
	for feature in wasm wasm-gif; do \
	  cargo clippy --locked --lib --no-default-features --features $$feature --target $(WASM) -- -D warnings || exit 1; \
	done
	$(TOOLS)/biome check --error-on-warnings
	$(GRIDSTEP) site target/site
	$(TOOLS)/tsc -p tests/browser

# BASELINES is a folder of C++ solutions to race: maze.cpp, walls.cpp and castle.cpp.
bench: build browsers
	BASELINES=$(or $(BASELINES),../shared/baselines) node benches/native.js
	node benches/page.js

fuzz:
	scripts/fuzz

check-install: wasm-target
	scripts/check-install

pictures: build browsers
	node scripts/pictures.js

wasm-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)

browsers: $(TOOLS)
	@scripts/install-browsers

$(TOOLS): tests/browser/package-lock.json
	cd tests/browser && npm ci
	@touch $@

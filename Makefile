# Every target installs what it needs into .venv, Node included. It takes only Python 3.11 or later.

PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $(name))))
GAME ?= hearts

BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# The tests start many servers, and each would compile the package afresh.
unexport PYTHONDONTWRITEBYTECODE
CLIENT := src/tuckbox/server/static/index.html
PIP_INSTALL := "$(BIN)/python" -m pip install --quiet --no-compile
NPM := cd web && "$(BIN)/npm"

.PHONY: run check test lint test-install test-windows test-lowest bench cluster faults client generate pins
.NOTPARALLEL:

run: .venv/installed $(CLIENT)
	"$(BIN)/tuckbox" play "$(GAME)" $(FLAGS)

# For every change. It needs no browser and no PostgreSQL. The client's tests run beside Python's, and report last.
check: lint
	log=$$(mktemp); ($(NPM) test) >"$$log" 2>&1 & client=$$!; \
	"$(BIN)/pytest" --numprocesses 2 --dist worksteal --ignore tests/browser -m "not (install or windows or database or slow)"; \
	status=$$?; wait $$client || status=1; cat "$$log"; rm "$$log"; exit $$status

test: .venv/installed $(CLIENT) .venv/browser
	$(NPM) test
	"$(BIN)/pytest" --numprocesses 3 --dist worksteal

lint: .venv/installed
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-logo
	$(NPM) run lint
	$(NPM) run typecheck

# Installs the last commit in each of the ways the README gives, and plays with it.
test-install: .venv/installed
	"$(BIN)/pytest" -m install --timeout 600

# On demand. It installs the last commit under Wine, and plays, saves in the Studio and exports.
test-windows: .venv/installed
	"$(BIN)/pytest" -m windows --timeout 900

# On demand. The tests, with the oldest version of each dependency that pyproject.toml allows.
test-lowest: .venv/installed $(CLIENT) .venv/browser
	"$(BIN)/uv" venv --quiet --clear --python "$(BIN)/python" .venv/lowest
	"$(BIN)/uv" pip install --quiet --python .venv/lowest --resolution lowest-direct --requirements pyproject.toml
	"$(BIN)/uv" pip install --quiet --python .venv/lowest --editable ".[dev]"
	PATH="$(CURDIR)/.venv/lowest/bin:$$PATH" pytest --numprocesses 3 --dist worksteal $(FLAGS)

bench: .venv/installed $(CLIENT) .venv/browser
	benchmarks/run.sh $(FLAGS)
	$(if $(FLAGS),,"$(BIN)/python" benchmarks/bench_frames.py)

# PostgreSQL, HAProxy and two nodes, on loopback. The first two come from your system's packages.
cluster: .venv/installed $(CLIENT)
	"$(BIN)/python" -m scripts.cluster $(FLAGS)

faults: .venv/installed
	"$(BIN)/python" -m scripts.faults $(FLAGS)

client: $(CLIENT)

# The TypeScript types, the manual's lists of keys and the record of public names, from the Python models; and the
# examples' ready-made pictures.
generate: .venv/installed
	"$(BIN)/python" -m scripts.generate
	"$(BIN)/python" -m scripts.draw_example_art

# Moves every Python pin to its newest release.
pins: .venv/requirements
	"$(BIN)/uv" pip compile --quiet --upgrade --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements-dev.txt

# pip itself comes first, as the one that Python 3.11 brings takes twice as long over the rest.
.venv/requirements: requirements-dev.txt
	@test -n "$(PYTHON)" || { echo "tuckbox needs Python 3.11 or later." >&2; exit 1; }
	test -d .venv || $(PYTHON) -m venv .venv
	$(PIP_INSTALL) --constraint requirements-dev.txt pip
	$(PIP_INSTALL) --requirement requirements-dev.txt
	touch $@

.venv/node_modules: web/package-lock.json .venv/requirements
	$(NPM) ci --include=dev --no-audit --no-fund
	touch $@

$(CLIENT): .venv/node_modules $(shell find web -name node_modules -prune -o -type f -print)
	$(NPM) run build

.venv/installed: pyproject.toml .venv/requirements | $(CLIENT)
	$(PIP_INSTALL) --no-deps --no-build-isolation --editable .
	touch $@

.venv/browser: .venv/requirements
	@test -n "$$TUCKBOX_CHROMIUM" || command -v chromium-headless-shell >/dev/null \
		|| command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| "$(BIN)/playwright" install chromium || echo "No Chromium could be had, so the browser tests will skip."
	touch $@

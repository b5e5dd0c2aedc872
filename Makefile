PYTHON ?= python3
BIN = .venv/bin
# Without npm, the tests that need it skip.
NODE_MODULES = $(if $(shell command -v npm),node_modules/.package-lock.json)

.PHONY: run quick test clients lint openapi bench faults oldest

run: .venv/.run
	@exec $(BIN)/klondike serve $(ARGS)

quick: .venv/.test
	$(BIN)/pytest -n 2 --quick $(ARGS)

clients: .venv/.test .venv/.clients
	$(BIN)/python -m tests.generated $(ARGS)

# The tests start hundreds of processes, and without bytecode each would compile the source again.
test: export PYTHONDONTWRITEBYTECODE =
test: .venv/.test $(NODE_MODULES)
	$(BIN)/klondike compile
	$(BIN)/pytest -n 3 --dist loadfile $(ARGS)

lint: .venv/.test .venv/.lint node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

openapi: .venv/.run node_modules/.package-lock.json
	$(BIN)/klondike openapi > openapi.yaml
	npm run --silent generate

bench: .venv/.test .venv/.bench
	$(BIN)/python -m benchmarks.service $(ARGS)

faults: .venv/.test
	$(BIN)/python -m tests.faults $(ARGS)

# The oldest version of each library that pyproject.toml allows, in an environment of its own.
OLDEST = .venv/oldest
oldest:
	$(PYTHON) -m venv --clear $(OLDEST)
	sed -nE 's/^ *"([a-z-]+)(\[.*\])?>=([0-9.]+).*/\1==\3/p' pyproject.toml > $(OLDEST)/constraints.txt
	$(OLDEST)/bin/pip install --quiet -c $(OLDEST)/constraints.txt -e . pytest hypothesis jsonschema-rs requests
	$(OLDEST)/bin/pytest -k "not cluster and not sentinel" tests/games tests/players tests/hints tests/service/test_serve.py

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv. This takes a minute, once."
	$(BIN)/pip install --quiet -c constraints.txt -e .
	@touch $@

.venv/.test .venv/.lint .venv/.bench .venv/.clients: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[$*]'
	@touch $@

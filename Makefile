PYTHON ?= python3
BIN := .venv/bin
PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile
AXE_VERSION := 4.14.1

.PHONY: serve test quick lint bench axe

serve: .venv/has-service
	$(BIN)/tictactable serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest $(PARALLEL) $(ARGS)

quick: .venv/has-dev
	$(BIN)/pytest $(PARALLEL) -m 'not slow' $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/has-recipes
	$(BIN)/python -m benchmarks $(ARGS)

# For the accessibility tests, which are skipped without it.
axe: .venv/has-axe-$(AXE_VERSION)

.venv/has-axe-$(AXE_VERSION): | $(BIN)/pip
	npm install --prefix .venv --no-save --no-package-lock --ignore-scripts --no-audit --no-fund axe-core@$(AXE_VERSION)
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-service: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# One stamp for each extra: .venv/has-dev installs the extra named dev.
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/has-service

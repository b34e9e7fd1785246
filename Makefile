PYTHON ?= python3
BIN := .venv/bin
PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile
AXE_VERSION := 4.14.1
ESLINT_VERSION := 9.39.1
EXPRESS_VERSION := 5.3.0
LINTED_JS := .eslint.config.cjs service/tictactable/_js/engine/lists.js
NPM_INSTALL := npm install --no-save --no-package-lock --ignore-scripts --no-audit --no-fund

.PHONY: serve test quick lint bench axe

serve: .venv/has-service
	$(BIN)/tictactable serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest $(PARALLEL) $(ARGS)

quick: .venv/has-dev
	$(BIN)/pytest $(PARALLEL) -m 'not slow' $(ARGS)

lint: .venv/has-dev .venv/has-eslint-$(ESLINT_VERSION)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	.venv/eslint/node_modules/.bin/eslint --config .eslint.config.cjs $(LINTED_JS)

.venv/has-eslint-$(ESLINT_VERSION): | $(BIN)/pip
	$(NPM_INSTALL) --prefix .venv/eslint eslint@$(ESLINT_VERSION) @eslint/js@$(ESLINT_VERSION)
	@touch $@

bench: .venv/has-recipes .venv/has-bench .venv/has-express-$(EXPRESS_VERSION)
	NODE_PATH=.venv/express/node_modules $(BIN)/python -m benchmarks $(ARGS)

.venv/has-express-$(EXPRESS_VERSION): | $(BIN)/pip
	$(NPM_INSTALL) --prefix .venv/express express@$(EXPRESS_VERSION)
	@touch $@

# For the accessibility tests, which are skipped without it.
axe: .venv/has-axe-$(AXE_VERSION)

.venv/has-axe-$(AXE_VERSION): | $(BIN)/pip
	$(NPM_INSTALL) --prefix .venv axe-core@$(AXE_VERSION)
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

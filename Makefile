PYTHON ?= python3
BIN := .venv/bin
PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile
AXE_VERSION := 4.14.1
EXPRESS_VERSION := 5.3.0
JS_TOOLS := service/js/node_modules/.has-tools
NPM_INSTALL := npm install --no-save --no-package-lock --ignore-scripts --no-audit --no-fund

.PHONY: serve test quick test-large lint js js-tools bench axe

serve: .venv/has-service
	$(BIN)/tictactable serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest $(PARALLEL) $(ARGS)

quick: .venv/has-dev
	$(BIN)/pytest $(PARALLEL) -m 'not slow' $(ARGS)

# Solves the game, which takes minutes and about 7 GB of memory. Writes its table if that is
# missing, and checks it.
GAME ?= 5x5-k4
test-large: .venv/has-dev
	GAME=$(GAME) $(BIN)/pytest tests/large $(ARGS)

lint: .venv/has-dev $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	service/js/node_modules/.bin/eslint --config service/js/eslint.config.js .

# Builds service/js/ into data/js/, which is committed.
js: .venv/has-service $(JS_TOOLS)
	$(BIN)/python service/js/write_data.py
	node service/js/build.js

# For the tests of the build and of the npm package, which are skipped without them.
js-tools: $(JS_TOOLS)

$(JS_TOOLS): service/js/package.json
	cd service/js && $(NPM_INSTALL) --include=dev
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

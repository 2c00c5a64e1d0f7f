PYTHON ?= python3
BIN := .venv/bin
# Unlike pip, uv leaves compiling to the first import, which would slow the first launch.
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python \
	--constraint constraints.txt
# In the folders' order the long browser tests start early, and both processes end together.
PYTEST := $(BIN)/pytest --numprocesses=2 --dist=loadfile --no-loadscope-reorder

.PHONY: run install quick test lint wheel-test constraints

run: .venv/app-installed
	$(BIN)/boardroom

install: .venv/dev-installed

quick: install
	$(PYTEST) -m "not slow"

test: install
	$(PYTEST)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-test: install
	$(BIN)/python -m tests.wheel

# Pins every package at its newest release that the requirements allow.
constraints: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-header \
		--no-annotate requirements.txt requirements-dev.txt --output-file constraints.txt

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Needs Python 3.11 or later, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/app-installed: pyproject.toml requirements.txt constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	@touch $@

.venv/dev-installed: .venv/app-installed requirements-dev.txt
	$(INSTALL) --requirement requirements-dev.txt
	@touch $@

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Installing compiles the translations, so a changed one means installing again.
INSTALL_INPUTS := pyproject.toml $(wildcard src/sweeper_tui/locales/*.po)

.PHONY: play test bench catalogues docs

play: $(VENV)/.play
	@$(BIN)/sweeper $(ARGS)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ARGS)

catalogues: $(VENV)/.dev
	$(BIN)/python -m scripts.update_catalogues $(ARGS)

docs: $(VENV)/.dev
	$(BIN)/python -m scripts.key_table
	$(BIN)/python -m scripts.picture

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: $(INSTALL_INPUTS) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.dev: $(INSTALL_INPUTS) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.play

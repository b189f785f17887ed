PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock
# For `make bench`: folders of PDFs, of files of links, and of JSON lines with a genre and a board each.
BOOKLETS ?= fixtures
LINKS ?= fixtures
BOARDS ?=
# For `make test-lowest`: what pytest is given.
TESTS ?= tests
UV := $(BIN)/python -m uv
LOWEST := build/lowest/$(notdir $(BIN))

.PHONY: run install test test-lowest lint brute-force bench schemas golden second-reader lock

run: install
	$(BIN)/puzzle-ingest extract fixtures/instruction-booklet.pdf fixtures/links.txt

install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	$(BIN)/python -m compileall -q ingest
	@sh .ci/need tesseract tesseract-ocr tesseract "to read the headings of scans"
	@touch $@

.venv/developing: .venv/installed
	$(PIP) --editable '.[dev,dask]'
	@sh .ci/need chromium chromium chromium "to test the review page"
	@touch $@

test: .venv/developing
	$(BIN)/pytest -q -n auto

brute-force: .venv/developing
	$(BIN)/python -m tests.harness.sweep

# The tests, with the lowest version that pyproject.toml allows of each library that the product uses.
test-lowest: build/lowest/installed
	$(LOWEST)/pytest -q $(TESTS)

build/lowest/installed: pyproject.toml | .venv/developing
	$(BIN)/python -m uv --version || $(PIP) uv
	$(UV) venv --clear --python $(BIN)/python build/lowest
	$(UV) pip compile --python $(LOWEST)/python --resolution lowest-direct --extra dask pyproject.toml \
		--no-header --no-annotate > build/lowest/versions.txt
	$(UV) pip install --python $(LOWEST)/python --constraint build/lowest/versions.txt --editable '.[dev,dask]'
	@touch $@

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/developing
	$(PIP) --editable '.[bench]' || echo "puzzlekit could not be installed: timing our solver alone."
	PYTHONPATH=. $(BIN)/python tests/bench/pages.py $(BOOKLETS)
	PYTHONPATH=. $(BIN)/python tests/bench/solver.py $(BOARDS)
	PYTHONPATH=. $(BIN)/python tests/bench/links.py $(LINKS)
	PYTHONPATH=. $(BIN)/python tests/bench/archive.py build/bench-archive
	PYTHONPATH=. $(BIN)/python tests/bench/trust.py $(BOARDS)

schemas: .venv/installed
	$(BIN)/python -m ingest.cli.catalog
	$(BIN)/python -m ingest.cli.manual

golden: .venv/installed
	$(BIN)/python -m fixtures.make_golden

second-reader: .venv/developing
	$(PIP) torch==2.13.0
	$(BIN)/python -m fixtures.second_reader train build/fonts
	$(BIN)/python -m fixtures.second_reader measure build/fonts

lock: .venv/developing
	$(PIP) uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev --extra dask pyproject.toml --output-file requirements.lock

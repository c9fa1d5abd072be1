# `make run` and `make test` do all of their own set-up.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: run test lint bench stress app check-app labs pictures translations setup system

run: setup
	$(BIN)/python main.py $(FILE)

# Compiled first: where Python may not write its caches, each process that a test starts would compile it all again.
test: setup
	$(BIN)/python -m compileall -q statpr_core statpr_gui
	$(BIN)/python -m pytest -q -n auto --dist worksteal

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python -m tests.benchmarks $(ONLY)

stress: setup
	$(BIN)/python -m tests.gui.stress --actions $(or $(ACTIONS),20000) --seed $(or $(SEED),0)
	$(BIN)/python -m tests.gui.stress.quits --count $(or $(QUITS),200) --seed $(or $(SEED),0)
	EVERY_PAIR=1 $(BIN)/python -m pytest -q -n auto tests/gui/app/test_extremes.py tests/gui/app/test_same_figures.py \
		tests/gui/panels/test_stale_figures.py
	$(BIN)/python main.py labs --verify --student s01 --student s02 --student 山田
	for reader in tables projects labs sheets; do $(BIN)/python -m tests.core.fuzzing $$reader --seed $(or $(SEED),0) || exit 1; done
	$(BIN)/python -m tests.core.fuzzing binaries --trials 300 --seed $(or $(SEED),0)

app: setup
	$(BIN)/python resources/packaging/build_app.py

check-app: app
	sh resources/packaging/check-app.sh

labs: setup
	$(BIN)/python -m resources.lab_sources $(STUDENTS)

pictures: setup
	xvfb-run -a -s "-screen 0 1366x768x24" env QT_QPA_PLATFORM=xcb $(BIN)/python -m tests.gui.tutorials

translations: setup
	@$(BIN)/python resources/packaging/translations.py $(ADD)

setup: system $(READY)

system:
	@sh resources/packaging/system-libraries.sh

$(READY): pyproject.toml constraints.txt | system
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

PYTHON ?= python3
TOOLS = pytest==9.* pytest-xdist==3.* ruff==0.17.* mypy==2.5.* optuna==5.* numpy==2.* scipy==1.* matplotlib==3.*

.PHONY: judge test lint sync bench paper

judge:
	$(PYTHON) -m judge test

test: .venv/ready
	.venv/bin/python -m pytest -q -n 2

lint: .venv/ready
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	for folder in problems/*/; do .venv/bin/mypy $$folder || exit; done

sync:
	$(PYTHON) -m tests.sync

paper:
	@$(PYTHON) -m tests.benchmarks.paper

# make bench [DATA=folder] [FAMILY=name] [SEEDS=5] [RUNS=300] [ONLY=problem]
bench: .venv-bench/bin/python
	@.venv-bench/bin/python -m tests.benchmarks $(FAMILY) $(if $(DATA),--data "$(DATA)") \
		$(if $(SEEDS),--seeds $(SEEDS)) $(if $(RUNS),--runs $(RUNS)) $(if $(ONLY),--only $(ONLY))

.venv/ready: Makefile
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install -q $(foreach tool,$(TOOLS),'$(tool)')
	touch $@

.venv-bench/bin/python:
	$(PYTHON) -m venv .venv-bench

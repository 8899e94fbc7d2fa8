PYTHON ?= python3
# Real collections for tests and benchmarks; see docs/evaluation/data.md.
export OCRAUDIT_DATA ?= ../shared/data
DIST ?= dist
WAREHOUSE ?= warehouse
BIN := .venv/bin
# uv is used from PATH if it is there, and otherwise installed into .tools.
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
# gensim is not built from PyPI's source, which fails on Python 3.14, but installed from WHEELS.
SYNC = $(UV) sync --locked --inexact --quiet --no-install-package gensim
WHEELS := build/wheels
CONDA_PACKAGES := gensim==4.4.0 spacy-model-en_core_web_sm==3.8.0
INSTALL_WHEELS = $(UV) pip install --quiet --python $(BIN)/python --no-deps $(WHEELS)/*.whl
SPARK_NLP := .venv/spark-nlp

.DEFAULT_GOAL := help
.PHONY: help demo test drills lint bench scale accuracy setup schemas reference dist java wheels spark-nlp

help: ## List these targets
	@grep -E '^[a-z-]+:.*## ' Makefile | awk -F ':.*## ' '{printf "  make %-9s %s\n", $$1, $$2}'

demo: java | $(UV) ## Audit the sample in examples/ into ./warehouse, and query it
	@test -x $(BIN)/ocraudit || echo "Installing ocraudit into .venv; the first time downloads about 1 GB." >&2
	@$(SYNC)
	$(BIN)/ocraudit audit examples/delivery --truth examples/truth --warehouse "$(WAREHOUSE)"
	$(BIN)/ocraudit sql 'FROM worst_titles' --warehouse "$(WAREHOUSE)"

test: java wheels ## Run the tests
	@$(SYNC) --group test
	@$(INSTALL_WHEELS)
	$(BIN)/pytest --numprocesses 2 --dist worksteal --durations 15

drills: java wheels ## Run the slow tests: every job on a cluster, random kills, fresh installs (over an hour)
	@$(SYNC) --group test
	@$(INSTALL_WHEELS)
	$(BIN)/pytest -m long

lint: | $(UV) ## Check style, types and the direction of imports
	@$(SYNC) --group lint --group test --group environments
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	MYPYPATH=$$(find lib -name applications) $(BIN)/mypy --python-version 3.12 --module assemble
	$(BIN)/lint-imports --no-cache

bench: setup ## Time every command and call beside its peer, into docs/evaluation/benchmarks.md (45 minutes, idle)
	$(BIN)/python bench/run.py commands compare reading topics retrieval annotation

scale: setup ## Time audits of 20,000 pages and a million pairs, into docs/evaluation/benchmarks.md (45 minutes, idle)
	$(BIN)/python bench/run.py scale restart

accuracy: setup ## Measure links, estimates, samples, noise and trends; needs Tesseract
	$(BIN)/python bench/alignment.py
	$(BIN)/python bench/estimator.py "$(OCRAUDIT_DATA)"
	$(BIN)/python bench/sampling.py "$(OCRAUDIT_DATA)"
	$(BIN)/python bench/noise.py "$(OCRAUDIT_DATA)"
	$(BIN)/python bench/trend.py build/trend

setup: java wheels ## Build .venv with every dependency group, gensim, spaCy and its small English model
	@$(SYNC) --all-groups
	@$(INSTALL_WHEELS)

wheels: $(WHEELS)/.complete ## Repackage conda-forge's gensim and spaCy model as wheels, in build/wheels

$(WHEELS)/.complete: Makefile .python-version conf/environments/build_wheels.py | $(UV)
	@$(SYNC) --group environments
	@rm -rf $(WHEELS)
	$(BIN)/python conf/environments/build_wheels.py $(WHEELS) $(CONDA_PACKAGES)
	@touch $@

spark-nlp: java $(SPARK_NLP)/spark-submit ## Build Spark NLP's own environment (1.4 GB); NER=1 adds PyTorch for assemble --ner
	@$(SYNC) $(if $(NER),--extra assemble)

$(SPARK_NLP)/spark-submit: conf/environments/build_spark_nlp.py | $(UV)
	@$(SYNC) --group environments
	$(BIN)/python conf/environments/build_spark_nlp.py $(SPARK_NLP)

schemas: | $(UV) ## Write schemas/ from the tables' declarations
	@$(SYNC)
	$(BIN)/python -m ocraudit.catalog schemas

reference: | $(UV) ## Generate the command-line, settings, tables and API pages of docs/reference from the code
	@$(SYNC)
	$(BIN)/python docs/generate_reference.py

dist: wheels ## Build into dist/ all that spark-submit needs; WITH adds packages, such as a spaCy model
	@$(SYNC)
	rm -rf "$(DIST)"/environment "$(DIST)"/jobs "$(DIST)"/conf "$(DIST)"/ocraudit-*.whl
	$(UV) build --quiet --wheel --out-dir "$(DIST)"
	cp -r jobs conf "$(DIST)"
	@# The cluster brings its own pyspark.
	$(UV) export --quiet --locked --no-emit-project --no-hashes --no-default-groups --prune pyspark \
			--extra spacy --extra gensim --no-emit-package gensim \
		| $(UV) pip install --quiet --python $(BIN)/python --link-mode copy --no-deps \
			--target "$(DIST)/environment/packages" -r - "$(DIST)"/ocraudit-*.whl $(WHEELS)/*.whl $(WITH)
	mkdir "$(DIST)/environment/bin"
	sed "s/@VERSION@/$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_python_version())')/" \
		conf/spark/python > "$(DIST)/environment/bin/python"
	chmod +x "$(DIST)/environment/bin/python"
	@# Compiled now, so that no executor has to. A few packages hold templates that are not Python.
	$(BIN)/python -m compileall -qq -j 0 -x '/tests?/' --invalidation-mode unchecked-hash \
		"$(DIST)/environment/packages" || true
	OCRAUDIT_PYTHON=$(abspath $(BIN)/python) "$(DIST)/environment/bin/python" -m ocraudit.warm
	tar -C "$(DIST)/environment" -I 'gzip -1' -cf "$(DIST)/environment.tar.gz" .

java:
	@"$${JAVA_HOME:+$$JAVA_HOME/bin/}java" -version 2>&1 | awk -F '"' '/ version "/ { found = $$2 } END { \
		if (found !~ /^25([^0-9]|$$)/) { \
			print "found " (found ? "Java " found : "no Java") ", but ocraudit needs Java 25; install it, or set JAVA_HOME to it"; \
			exit 1 } }' >&2

.tools/bin/uv:
	@$(PYTHON) -m venv .tools || \
		{ echo "Python, with its venv module, is missing. Install it, or set PYTHON." >&2; exit 1; }
	@.tools/bin/pip install --quiet uv

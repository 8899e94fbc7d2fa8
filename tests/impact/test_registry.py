"""The registry of impact tasks, and adding a task to it with one module and one line."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import duckdb
import pytest
from lxml import html

import ocraudit
from ocraudit.cli import main
from ocraudit.impact.common.measures import Measure
from ocraudit.impact.registry import TASKS
from ocraudit.impact.tables import format_sql_literal

LIST_START = "_DECLARATIONS = (\n"
TOY_DECLARATION = '    "ocraudit.impact.tasks.toy:TASK",\n'
MIN_LENGTH = 6


@pytest.fixture(scope="module")
def run_with_toy_task(tmp_path_factory):
    """A function that runs Python on a copy of the package that has the toy task, and returns its output."""
    directory = tmp_path_factory.mktemp("package")
    package = shutil.copytree(Path(ocraudit.__file__).parent, directory / "ocraudit")
    shutil.copy(Path(__file__).with_name("toy_task.py"), package / "impact/tasks/toy.py")
    registry = package / "impact/registry.py"
    registry.write_text(registry.read_text().replace(LIST_START, LIST_START + TOY_DECLARATION))

    def run_python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(directory)}
        result = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run_python


@pytest.fixture(scope="module")
def toy_warehouse(demo, run_with_toy_task, tmp_path_factory):
    warehouse = shutil.copytree(demo.warehouse, tmp_path_factory.mktemp("toy") / "warehouse")
    flags = "--min-length", str(MIN_LENGTH), "--warehouse", warehouse
    assert "long words read correctly" in run_with_toy_task("-m", "ocraudit", "impact", "toy", *flags)
    return warehouse


@pytest.fixture
def query_toy_warehouse(run_with_toy_task, toy_warehouse):
    def run_query(sql):
        flags = "--format", "json", "--warehouse", toy_warehouse
        return [
            tuple(row.values()) for row in json.loads(run_with_toy_task("-m", "ocraudit", "sql", sql, *flags))
        ]

    return run_query


@pytest.fixture(scope="module")
def expected_recalls(demo):
    hit_counts, word_counts = Counter(), Counter()
    query = "SELECT band, text, truth FROM articles JOIN scores USING (article_id) WHERE band IS NOT NULL"
    for band, text, truth in demo.run_query(query):
        long_words = {word for word in truth.split(" ") if len(word) >= MIN_LENGTH}
        hit_counts[band] += len(long_words.intersection(text.split(" ")))
        word_counts[band] += len(long_words)
    return {band: hit_counts[band] / word_counts[band] for band in (1, 2, 3, 4)}


def read_report_text(warehouse, section):
    return html.parse(warehouse / "report.html").getroot().get_element_by_id(section).text_content()


def test_a_new_task_stores_its_measures(query_toy_warehouse, expected_recalls):
    recalls = query_toy_warehouse("SELECT band, value FROM impact_metrics WHERE task = 'toy'")
    assert dict(recalls) == pytest.approx(expected_recalls)


def test_a_new_tasks_use_is_in_fitness_for_use(query_toy_warehouse, expected_recalls):
    rows = query_toy_warehouse("SELECT use, basis, loss FROM fitness_for_use WHERE task = 'toy'")
    assert {(use, basis) for use, basis, _ in rows} == {("editor's index", "measured")}
    assert all(expected_recalls[4] - 1e-9 <= 1 - loss <= expected_recalls[1] + 1e-9 for _, _, loss in rows)


def test_a_new_task_is_in_the_report(run_with_toy_task, toy_warehouse, expected_recalls):
    run_with_toy_task("-m", "ocraudit", "report", "--warehouse", toy_warehouse)
    section = read_report_text(toy_warehouse, "c1-impact")
    assert f"words of {MIN_LENGTH} or more characters" in section
    assert all(f"{recall:.3f}" in section for recall in expected_recalls.values())
    assert "Indexing long words" in read_report_text(toy_warehouse, "c1-fitness")


def test_the_report_ignores_rows_of_an_unregistered_task(toy_warehouse):
    assert main(["report", "--warehouse", str(toy_warehouse)]) == 0
    assert "Long words" not in read_report_text(toy_warehouse, "c1-impact")


def test_importing_the_registry_loads_no_heavy_library(run_with_toy_task):
    modules = set(
        run_with_toy_task("-c", "import sys, ocraudit.impact.registry; print(*sys.modules)").split()
    )
    assert "ocraudit.impact.tasks.toy" in modules
    assert not modules & {"pyspark", "numba", "scipy", "gensim", "vl_convert", "spacy", "sklearn"}


def test_use_names_are_unique():
    names = [use.name for task in TASKS.values() for use in task.uses]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("task", "measure", "expected"),
    [
        ("linguistic", Measure((2,), "entity_f1", "GPE"), 0.68),
        ("linguistic", Measure((1, 2), "entity_f1", "GPE"), None),
        ("linguistic", Measure((1, 2, 3, 4), "entity_f1", "GPE"), None),
        ("retrieval", Measure((1, 2, 3, 4), "overlap", "25"), 0.63),
        ("retrieval", Measure((1,), "las"), None),
        ("topics", Measure((2,), "cluster_agreement"), None),
    ],
)
def test_a_paper_value_applies_only_to_its_task_and_bands(task, measure, expected):
    assert TASKS[task].get_paper_value(measure) == expected


def test_duckdb_and_spark_read_a_sql_literal_as_the_same_value(spark):
    values = ("editor's", "a\\n\\", "${spark.master} {é}", "", 0.25, None)
    query = f"SELECT * FROM (VALUES ({', '.join(map(format_sql_literal, values))})) AS literals"
    assert duckdb.sql(query).fetchall() == spark.sql(query).collect() == [values]

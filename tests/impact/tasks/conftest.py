import json
import shutil
from itertools import product

import numpy as np
import pytest

from ocraudit.settings import Settings
from ocraudit.spark import audit

WORDS = ["".join(letters) + "x" for letters in product("bdgk", "aeiou", "lmnprs")]


def format_article(number, language):
    """A JSON line with error-free OCR of 100 words, on one of three subjects."""
    text = " ".join(np.random.default_rng(number).choice(WORDS[number % 3 :: 3], 100))
    return json.dumps({"id": f"a{number}", "text": text, "truth": text, "language": language}) + "\n"


@pytest.fixture(scope="session")
def error_free_workspace(demo, tmp_path_factory):
    work = type(demo)(demo.spark, tmp_path_factory.mktemp("error_free") / "it's 100% {é}")
    rows = [format_article(number, "en" if number < 30 else "mi") for number in range(42)]
    vectors = "".join(f"{word} 1 {index / 60 - 1}\n" for index, word in enumerate(WORDS))
    work.write_files({"pairs.jsonl": "".join(rows), "base.txt": f"120 2\n{vectors}"})
    work.run_audit("pairs.jsonl")
    return work


@pytest.fixture
def assert_no_effect(error_free_workspace):
    def assert_no_effect(task, bands):
        """Only `bands` is measured, where each value equals its control and each effect is 0."""
        rows = error_free_workspace.run_query(
            f"""SELECT bands, metric, [value, low, high], [control, control_low, control_high], note
            FROM impact_metrics WHERE task = '{task}'"""
        )
        assert {row[0] for row in rows if not row[4]} == {bands}
        for _, metric, value, control, note in rows:
            assert value == ([None] * 3 if note else [0] * 3 if metric.endswith("_effect") else control)
            assert note or None not in value

    return assert_no_effect


@pytest.fixture(scope="module")
def pairs_warehouse(spark, tmp_path_factory, pairs):
    """A warehouse with the rows of the test module's `pairs` fixture."""
    directory = tmp_path_factory.mktemp("pairs")
    (directory / "pairs.jsonl").write_text("\n".join(map(json.dumps, pairs)))
    audit(spark, [directory / "pairs.jsonl"], None, Settings(warehouse=str(directory / "warehouse")))
    return directory / "warehouse"


@pytest.fixture
def audited(work, pairs_warehouse):
    shutil.copytree(pairs_warehouse, work.warehouse)
    return work

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Annotated, TypedDict

import pytest

import ocraudit
from ocraudit.quality.scores.registry import append_score_columns
from ocraudit.warehouse.tables import SCORES

TOY_MODULE = """
from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.quality.scores.declaration import Score


class ToyColumns(TypedDict, total=False):
    comma_count: Annotated[Int32, "Commas in the OCR."]
    length_ratio: Annotated[float | None, "The length of the OCR over that of the truth."]


SCORE = Score(
    ToyColumns,
    score_texts=lambda batch: [{"comma_count": text.count(",")} for text in batch.texts],
    score_pair=lambda pair: {"length_ratio": len(pair.ocr) / len(pair.truth)},
)
"""

SCORING_SCRIPT = """
import json

from pyspark import cloudpickle

import ocraudit
from ocraudit.quality.scoring import Scorer
from ocraudit.warehouse.tables import SCORES

table = cloudpickle.loads(cloudpickle.dumps(SCORES))
texts, truths = ["a, b, c", "d", "e,"], ["a, b", "", "e, f"]
# Languages without a model, which would take a second to load.
rows = Scorer().score_without_truth(texts, ["nl", "mi", "nl"])
rows = [row | ocraudit.compare(text, truth).get_scores() for row, text, truth in zip(rows, texts, truths)]
print(json.dumps([table.columns, table.build(rows).to_pydict()]))
"""


def test_one_module_and_one_registry_line_add_columns_and_their_values(tmp_path):
    package = shutil.copytree(Path(ocraudit.__file__).parent, tmp_path / "ocraudit")
    (package / "quality/scores/toy.py").write_text(TOY_MODULE)
    registry = package / "quality/scores/registry.py"
    registry.write_text(registry.read_text().replace("\n]\n", '\n"ocraudit.quality.scores.toy:SCORE",\n]\n'))

    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", SCORING_SCRIPT], env=environment)
    columns, values = json.loads(output)
    assert columns == [
        *map(list, SCORES.columns),
        ["comma_count", "INT", "Commas in the OCR."],
        ["length_ratio", "DOUBLE", "The length of the OCR over that of the truth."],
    ]
    assert (values["comma_count"], values["length_ratio"]) == ([2, 0, 1], [7 / 4, None, 2 / 4])


def test_a_score_cannot_redeclare_a_column():
    class ConflictingRow(TypedDict):
        known_words: Annotated[str, "Another column of the same name."]

    with pytest.raises(TypeError, match="DictionaryColumns redeclares the column known_words"):
        append_score_columns(ConflictingRow)


def test_importing_the_registry_loads_neither_numba_nor_wordfreq():
    script = "import sys, ocraudit.quality.scores.registry; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numba", "wordfreq"}.isdisjoint(modules)

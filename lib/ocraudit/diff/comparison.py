"""The paired comparison of two readings: their common scoring settings, and the interval of their difference."""

import math
from collections.abc import Collection
from typing import Unpack

import pyarrow as pa

from ocraudit.core.errors import SettingsError
from ocraudit.core.intervals import compute_student_interval
from ocraudit.core.settings import ScoringSettings
from ocraudit.diff.tables import DiffSummaryRow
from ocraudit.quality.comparison import compare
from ocraudit.warehouse.tables.metrics import GROUP

MEASURES = ("similarity", "char_errors", "truth_chars", "word_errors", "truth_words")
PAIR_MEASURES = [f"{side}_{name}" for side in ("old", "new") for name in MEASURES]
RESCORED_SCHEMA = pa.schema([("article_id", pa.string()), *((name, pa.float64()) for name in PAIR_MEASURES)])
_LEVELS = ("collection", *GROUP)


def merge_scoring_settings(scorings: Collection[ScoringSettings]) -> ScoringSettings | None:
    """Settings that apply every normalization of `scorings`, or None if those all normalize alike."""
    if len({(scoring.profile, frozenset(scoring.equivalences.items())) for scoring in scorings}) <= 1:
        return None
    profiles = {scoring.profile for scoring in scorings}
    if "paper" in profiles and len(profiles) > 1:
        raise SettingsError(
            "only some of these articles were audited with --profile paper, which leaves words broken at "
            "line ends; audit both collections with the same --profile"
        )
    equivalences = {old: new for scoring in scorings for old, new in scoring.equivalences.items()}
    profile = "historical" if "historical" in profiles else profiles.pop()
    return ScoringSettings(profile=profile, equivalences=equivalences)


def rescore_pairs(texts: pa.RecordBatch, scoring: ScoringSettings) -> pa.RecordBatch:
    """The `PAIR_MEASURES` of the columns `old` and `new`, against `new_truth` or else `old_truth`."""
    rows = []
    for pair in texts.to_pylist():
        truth = pair["new_truth"] or pair["old_truth"]
        results = (
            compare(pair[side], truth, scoring.profile, scoring.equivalences, max_work=None)
            for side in ("old", "new")
        )
        values = [pair["article_id"], *(getattr(result, name) for result in results for name in MEASURES)]
        rows.append(dict(zip(RESCORED_SCHEMA.names, values, strict=True)))
    return pa.RecordBatch.from_pylist(rows, RESCORED_SCHEMA)


def compute_change_interval(
    change: float | None, deviation: float | None, article_count: int, shared_error: float = 0.0
) -> tuple[float, float] | None:
    """Student's interval for the mean paired `change`, widened by a 90% bound on an error that all pairs share."""
    interval = compute_student_interval(change, deviation, article_count)
    if change is None or interval is None:
        return None
    margin = math.hypot(interval[1] - change, shared_error)
    return max(change - margin, -1.0), min(change + margin, 1.0)


def build_summary_row(
    old: str, deviation: float | None, shared_error: float | None, **row: Unpack[DiffSummaryRow]
) -> DiffSummaryRow:
    """A group's aggregates in `row`, with the interval of their `change`. `shared_error` applies to estimates."""
    shared_error = shared_error if shared_error and row["basis"] == "estimated" else 0.0
    interval = compute_change_interval(row["change"], deviation, row["articles"], shared_error)
    low, high = interval or (None, None)
    return row | {"low": low, "high": high, "old_collection": old}


def get_group_name(row: DiffSummaryRow) -> object:
    """The value of the column that `row`'s level groups by."""
    return row.get(row["level"])


def get_sort_key(row: DiffSummaryRow) -> tuple[object, ...]:
    name = get_group_name(row)
    return _LEVELS.index(row["level"]), name is None, name, row["basis"] != "measured", row["basis"]

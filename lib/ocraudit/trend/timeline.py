"""From counts by period and error rate to the rows of `trend_terms` and `trend_series`."""

from collections.abc import Sequence
from typing import cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ocraudit.trend.recall import ERROR_RATES, Calibration, Floats, TermCounts, TermObservations
from ocraudit.trend.series import MILLION, WordCounts, compare_halves, correct_series
from ocraudit.trend.tables import TrendSeriesRow, TrendTermRow

DISPERSED_COUNTS = ("hits", "misread", "printed")
"""The counts from which a term's dispersion over articles can be estimated. The largest is used."""

# A period is not corrected if a larger share of its words is of unknown quality.
_MAX_UNRATED_SHARE = 0.5
# An engine can produce ten times the false hits that the channel expects.
_MAX_FALSE_HIT_SHARE = 0.05


def has_many_false_hits(series: Sequence[TrendSeriesRow]) -> bool:
    """Whether so many of a term's hits may be misreadings of other words that `series` is unreliable."""
    rows = [row for row in series if row["basis"] != "measured" and row["false_hits"] is not None]
    false_hits = sum(row["false_hits"] or 0 for row in rows)
    return false_hits > _MAX_FALSE_HIT_SHARE * sum(row["hits"] for row in rows)


class Timeline:
    """A collection's periods. Its input tables have a row per `period` (null if undated), `step` and `measured`."""

    def __init__(self, sizes: pa.Table) -> None:
        """`sizes` has `articles`, their `words`, the words `printed` in their truth, and the `unrated` words."""
        self.periods: list[int] = sorted(pc.unique(sizes["period"].drop_null()).to_pylist())
        # Undated articles have the last index. They are in no series, but they inform the calibration.
        self.has_undated = bool(sizes["period"].null_count)
        self.articles = self._to_grid(sizes, "articles").sum(axis=2)
        self.unrated = self._to_grid(sizes, "unrated").sum(axis=2)
        estimated, measured = self._to_grid(sizes, "words")
        self.words = WordCounts(estimated, measured, self._to_grid(sizes, "printed")[1])
        self.ocr_words = (estimated + measured).sum(axis=1)

    def build_observations(
        self, counts: pa.Table, susceptibility: float, recognizable_share: float
    ) -> TermObservations:
        """`counts` has each field of `TermCounts`, and `NAME_squares`, summed over articles, for `DISPERSED_COUNTS`."""
        grids = zip(*(self._to_grid(counts, name) for name in TermCounts._fields), strict=True)
        estimated, measured = (TermCounts(*arrays) for arrays in grids)
        largest = max(DISPERSED_COUNTS, key=lambda name: self._to_grid(counts, name).sum())
        total, squares = (self._to_grid(counts, name).sum() for name in (largest, f"{largest}_squares"))
        dispersion = max(squares / total, 1) if total else 1
        return TermObservations(susceptibility, recognizable_share, estimated, measured, dispersion)

    def estimate_trend(
        self, term: str, observations: TermObservations, calibration: Calibration, seed: int
    ) -> tuple[TrendTermRow, list[TrendSeriesRow]]:
        series = correct_series(observations, self.words, calibration, seed)
        hits = (observations.estimated.hits + observations.measured.hits).sum(axis=1)
        rows, corrected_indices = [], []
        for index, period in enumerate(self.periods):
            (estimated, measured), words = self.articles[:, index], self.ocr_words[index]
            row = TrendSeriesRow(term=term, period=period, articles=int(estimated + measured))
            raw = float(MILLION * hits[index] / words) if words else None
            row |= {"words": int(words), "hits": int(hits[index]), "raw": raw}
            estimates = series.periods[index]._asdict()
            if self.unrated[0, index] > _MAX_UNRATED_SHARE * words:
                estimates = dict.fromkeys(estimates)
            elif words:
                corrected_indices.append(index)
            basis = "estimated" if not measured else "mixed" if estimated else "measured"
            rows.append(row | cast(TrendSeriesRow, estimates) | {"basis": basis})

        undated_hits = int(hits[len(self.periods) :].sum())
        summary = TrendTermRow(term=term, hits=int(hits.sum()), undated_hits=undated_hits, later_from=None)
        summary |= {"raw_ratio": None, "ratio": None, "ratio_low": None, "ratio_high": None}
        if middle := len(corrected_indices) // 2:
            halves = corrected_indices[:middle], corrected_indices[middle:]
            summary |= compare_halves(series, hits, self.ocr_words, halves, observations.dispersion, seed)
            summary["later_from"] = self.periods[corrected_indices[middle]]
        if not middle or has_many_false_hits(rows):
            summary["verdict"] = "unclear"
        return summary, rows

    def _to_grid(self, cells: pa.Table, column: str) -> Floats:
        """`column` as an array that is indexed by `measured`, period and `step`."""
        grid = np.zeros((2, len(self.periods) + self.has_undated, len(ERROR_RATES)))
        # A null becomes NaN, which sorts after every year.
        period = np.searchsorted(self.periods, cells["period"].to_numpy())
        measured, step, values = (cells[name].to_numpy() for name in ("measured", "step", column))
        grid[measured.astype(int), period, step] = values
        return grid

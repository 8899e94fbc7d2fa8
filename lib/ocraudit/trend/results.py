"""The result of `ocraudit trend`."""

from typing import NamedTuple

from ocraudit.trend.tables import TrendMisreadingRow, TrendSeriesRow, TrendTermRow


class Trend(NamedTuple):
    """One term's rows of `trend_terms`, `trend_series` and `trend_misreadings`."""

    summary: TrendTermRow
    series: list[TrendSeriesRow]
    misreadings: list[TrendMisreadingRow]

    @property
    def is_found(self) -> bool:
        return bool(self.summary["hits"]) or any(row["printed"] for row in self.series)


class TrendResult(NamedTuple):
    terms: list[Trend]
    undated: int
    """The number of articles with no year."""
    unrated_words: int
    """The number of words in articles of unknown quality."""

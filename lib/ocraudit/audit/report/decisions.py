"""The first rows of the views `reocr_first` and `filter_excludes`."""

from typing import NamedTuple

from ocraudit.audit.report.quality import MAX_KINDS, query_decades
from ocraudit.presentation.formatters import GroupKey
from ocraudit.presentation.source import LimitedRows, ReportSource

MAX_GROUPS = 10
_EXAMPLE_THRESHOLD = 0.9

_FILTER_SQL = f"""SELECT publication, decade, kind, articles, unrated, basis,
        list(threshold ORDER BY threshold) AS thresholds, list(kept_share ORDER BY threshold) AS kept_shares,
        max(kept_share) FILTER (threshold = {_EXAMPLE_THRESHOLD}) AS example_share,
        sum(kept) / articles AS summed_shares
    FROM filter_excludes WHERE collection = $collection AND level = $level
    GROUP BY publication, decade, kind, articles, unrated, basis"""


class _GroupRow(GroupKey):
    unrated: int
    basis: str


class ReocrRow(_GroupRow):
    rank: int
    pages: float
    wrong_words: float
    wrong_words_per_page: float


class FilterRow(_GroupRow):
    kind: str | None
    thresholds: list[float]
    kept_shares: list[float]
    example_share: float
    """The share of articles kept at `example_threshold`."""


class FilterSection(NamedTuple):
    total: FilterRow
    publications: LimitedRows[FilterRow]
    decades: LimitedRows[FilterRow]
    kinds: LimitedRows[FilterRow]
    example_threshold: float = _EXAMPLE_THRESHOLD

    @property
    def worst_group(self) -> FilterRow | None:
        """The named publication or decade with the lowest `example_share`, if that is below the total's."""
        rows = self.publications.rows + self.decades.rows
        groups = (row for row in rows if row["publication"] or row["decade"])
        worst = min([self.total, *groups], key=lambda row: row["example_share"])
        return None if worst is self.total else worst


def query_reocr_ranking(source: ReportSource) -> LimitedRows[ReocrRow]:
    return source.query_limited_rows("FROM reocr_first WHERE collection = $collection", "rank", MAX_GROUPS)


def build_filter_section(source: ReportSource) -> FilterSection | None:
    """The share of articles kept at each threshold, in total and in the groups that lose the most."""
    total: FilterRow | None = source.query_first_row(_FILTER_SQL, level="collection")
    if total is None:
        return None
    return FilterSection(
        total,
        source.query_limited_rows(_FILTER_SQL, "summed_shares, publication", MAX_GROUPS, level="publication"),
        query_decades(source, _FILTER_SQL),
        source.query_limited_rows(_FILTER_SQL, "articles DESC, kind", MAX_KINDS, level="kind"),
    )

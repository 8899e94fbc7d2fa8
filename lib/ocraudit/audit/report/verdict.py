"""The report's first section: the rating of the text, and the input that the rating excludes."""

from typing import NamedTuple, cast

from ocraudit.audit.report.provenance import Provenance, query_provenance
from ocraudit.presentation.source import LimitedRows, ReportSource
from ocraudit.quality.bands import BANDS
from ocraudit.warehouse.tables.metadata import COUNT_NAMES, RejectRow, RunRow
from ocraudit.warehouse.tables.metrics import QualitySummaryRow

MIN_PASSING_SHARE = 0.8
"""The share of articles that must be in band 1 for the verdict Good, or in bands 1 and 2 for Usable."""
MAJORITY_SHARE = 0.5
MIN_COVERED_SHARE = 0.9
"""The share of a group's articles that a figure must cover to represent the group."""
MIN_CHECKED_ARTICLES = 20
"""With fewer articles that have truth, a disagreement with the estimate may be due to chance."""

_MAX_REJECTS = 5


class Quality(NamedTuple):
    """A group's similarity and band shares, on one basis."""

    basis: str
    """measured or estimated."""
    articles: int
    similarity: float | None
    low: float | None
    high: float | None
    shares: tuple[float, ...]

    @property
    def verdict(self) -> str:
        """van Strien et al. (2020) advise a similarity that is ideally over 90% and at least over 80%."""
        # Shares are means of floats, so four articles in five may give slightly less than 0.8.
        good_share, usable_share = round(self.shares[0], 9), round(self.shares[0] + self.shares[1], 9)
        if usable_share >= MIN_PASSING_SHARE:
            return "Good" if good_share >= MIN_PASSING_SHARE else "Usable"
        return "Uneven" if usable_share >= MAJORITY_SHARE else "Poor"


class VerdictSection(NamedTuple):
    counts: RunRow
    """The counts of files, articles and unusable truth, summed over every delivery in the collection."""
    rejects: LimitedRows[RejectRow]
    provenance: Provenance


def _get_band_shares(group: QualitySummaryRow, prefix: str) -> tuple[float, ...]:
    return tuple(cast(float, group.get(f"{prefix}_{band}")) for band in BANDS)


def get_measured_quality(group: QualitySummaryRow) -> Quality | None:
    if not group["with_truth"]:
        return None
    interval = group["similarity_low"], group["similarity_high"]
    shares = _get_band_shares(group, "band")
    return Quality("measured", group["with_truth"], group["similarity"], *interval, shares)


def get_estimated_quality(group: QualitySummaryRow) -> Quality | None:
    if not group["estimated_by"]:
        return None
    articles = group["with_text"] if group["estimated_by"] == "sample" else group["with_estimate"]
    interval = group["estimated_low"], group["estimated_high"]
    shares = _get_band_shares(group, "estimated_band")
    return Quality("estimated", articles, group["estimated_similarity"], *interval, shares)


def get_primary_quality(group: QualitySummaryRow) -> Quality | None:
    """The measurement if it covers `MIN_COVERED_SHARE`, since a subset may be atypical, and else the estimate."""
    measured, estimated = get_measured_quality(group), get_estimated_quality(group)
    if measured and estimated and measured.articles < MIN_COVERED_SHARE * estimated.articles:
        return estimated
    return measured or estimated


PRIMARY_SIMILARITY_SQL = f"""CASE
    WHEN estimated_by IS NOT NULL
        AND with_truth < {MIN_COVERED_SHARE} * CASE estimated_by WHEN 'sample' THEN with_text ELSE with_estimate END
    THEN estimated_similarity ELSE similarity END"""
"""`get_primary_quality(group).similarity`, for sorting in SQL."""


def count_delivered_articles(group: QualitySummaryRow) -> int:
    """Every article of `group`, including blank and incomplete ones."""
    return group["articles"] + group["incomplete"]


def is_partly_rated(group: QualitySummaryRow) -> bool:
    """Whether the verdict covers less than `MIN_COVERED_SHARE` of the delivered articles."""
    quality = get_primary_quality(group)
    return quality is not None and quality.articles < MIN_COVERED_SHARE * count_delivered_articles(group)


def build_verdict_section(source: ReportSource) -> VerdictSection:
    sums = ", ".join(f"coalesce(sum({name}), 0)::BIGINT AS {name}" for name in COUNT_NAMES)
    counts: list[RunRow] = source.query_rows(
        f"""FROM (SELECT {sums} FROM batches WHERE collection = $collection), (
            SELECT count(*) FILTER (kind = 'unpaired') AS truth_unpaired,
                count(*) FILTER (kind != 'unpaired') AS truth_rejected
            FROM rejects WHERE collection = $collection AND side = 'truth')"""
    )
    sql = "FROM rejects WHERE collection = $collection"
    order = "kind != 'file', kind != 'record', source, reason"
    rejects: LimitedRows[RejectRow] = source.query_limited_rows(sql, order, _MAX_REJECTS)
    return VerdictSection(counts[0], rejects, query_provenance(source))


TEMPLATE_GLOBALS = {
    "MIN_PASSING_SHARE": MIN_PASSING_SHARE,
    "MAJORITY_SHARE": MAJORITY_SHARE,
    "MIN_COVERED_SHARE": MIN_COVERED_SHARE,
    "MIN_CHECKED_ARTICLES": MIN_CHECKED_ARTICLES,
    "get_measured_quality": get_measured_quality,
    "get_estimated_quality": get_estimated_quality,
    "get_primary_quality": get_primary_quality,
    "count_delivered_articles": count_delivered_articles,
    "is_partly_rated": is_partly_rated,
}

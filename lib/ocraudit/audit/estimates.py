"""The estimated columns of `quality_summary`, from the model alone or corrected by a sample."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ocraudit.quality import groups
from ocraudit.quality.sampling import reweight_returned_articles
from ocraudit.warehouse.tables.metrics import LEVELS, QUALITY_SUMMARY, QualitySummaryRow, SampleRow

type GroupKey = tuple[object, ...]


class SampledArticle(NamedTuple):
    columns: Mapping[str, object]
    """`similarity`, and the columns in `GROUP` and `GROUP_TERMS`."""
    weight: float
    stratum: str
    stratum_size: int


def get_group_key(level: str, columns: Mapping[str, object]) -> GroupKey:
    return level, *(columns[name] for name in LEVELS[level])


def weight_sample(
    drawn: Sequence[SampleRow], measured: Mapping[str, Mapping[str, object]]
) -> list[SampledArticle]:
    """The `drawn` articles whose id is in `measured`, reweighted for the others. Empty if too few are."""
    strata, is_measured = [row["stratum"] for row in drawn], [row["article_id"] in measured for row in drawn]
    if not (weights := reweight_returned_articles(strata, [row["weight"] for row in drawn], is_measured)):
        return []
    rows = [row for row in drawn if row["article_id"] in measured]
    sizes = Counter(row["stratum"] for row in rows)
    return [
        SampledArticle(measured[row["article_id"]], weight, row["stratum"], sizes[row["stratum"]])
        for row, weight in zip(rows, weights, strict=True)
    ]


def group_sample(
    sample: Iterable[SampledArticle],
    previous: Iterable[QualitySummaryRow],
    current: Iterable[QualitySummaryRow],
) -> dict[GroupKey, list[SampledArticle]]:
    """`sample` by group, for the `current` groups that have the same members as in the `previous` summary."""
    members = {get_group_key(row["level"], row): row["members"] for row in previous}
    unchanged = {
        key for row in current if members.get(key := get_group_key(row["level"], row)) == row["members"]
    }
    articles_by_group = defaultdict(list)
    for article in sample:
        for key in unchanged.intersection(get_group_key(level, article.columns) for level in LEVELS):
            articles_by_group[key].append(article)
    return articles_by_group


def estimate_group(
    group: QualitySummaryRow, term_means: Mapping[str, float], sample: Sequence[SampledArticle]
) -> QualitySummaryRow:
    """The group's estimated columns: corrected by `sample` if it is large enough, else from the model alone."""
    columns: dict[str, float | str]
    if sample and len(sample) >= min(groups.MIN_SAMPLED_ARTICLES, group["with_text"]):
        rows, *design = zip(*sample, strict=True)
        terms = {name: np.array([row[name] for row in rows], float) for name in groups.GROUP_TERMS}
        arrays = map(np.array, ([row["similarity"] for row in rows], *design))
        intervals = groups.estimate_group_from_sample(term_means, groups.GroupSample(terms, *arrays))
        columns = {"estimated_by": "sample", "sampled": len(sample)}
    elif group["with_estimate"]:
        intervals = groups.estimate_group_from_model(term_means, group["with_estimate"])
        columns = {"estimated_by": "model"}
    else:
        return {}
    for name, (value, low, high) in intervals.items():
        prefix = "estimated" if name == "similarity" else f"estimated_{name}"
        columns |= {f"estimated_{name}": value, f"{prefix}_low": low, f"{prefix}_high": high}
    return QUALITY_SUMMARY.select_columns(columns)

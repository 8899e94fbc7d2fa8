"""A run's rejects, grouped by reason for the summary. Nothing is counted in two groups."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from ocraudit.core.plural import format_count
from ocraudit.formats.records import IGNORED_VALUE_SUFFIX
from ocraudit.warehouse.tables.metadata import RunRow

MAX_GROUPS_PER_CATEGORY = 5

# The noun and the predicate of each category, in the order of the summary.
_CATEGORIES = {
    "file": ("file", "rejected"),
    "record": ("record", "rejected"),
    "value": ("date or truth value", "ignored"),
    "not_text": ("file", "with no OCR"),
    "copy": ("article", "already in the collection"),
    "superseded": ("article", "superseded by another delivery"),
    "truth_file": ("truth file", "rejected"),
    "truth_record": ("truth record", "rejected"),
    "truth_value": ("value", "ignored in the truth"),
    "unpaired": ("truth text", "with no partner"),
    "withdrawn": ("truth text", "withdrawn"),
}
# A reason's cause is its first clause, without the record's location, and without values, numbers and paths.
_LOCATION_PATTERN = r"^(?:(?:lines?|rows?|pages?|article|truth of) .*?|[\d,]+ rows): "
_VALUE_PATTERN = r"\B'[^']*'|[^\s:;]*(?:[\d/]|\.\w)[^\s:;]*"
_DETAIL_PATTERN = r"(?s)(?:[:;] | \().*"

SCOPE_CONDITION = """EXISTS (FROM unnest($roots) roots(root)
    WHERE starts_with(source || '/', rtrim(root, '/') || '/') OR starts_with(source, root || '!'))"""
"""Whether `source` is one of `$roots` or lies inside one."""

_QUERY = f"""
    WITH own AS (
        FROM rejects WHERE collection = $collection
        AND CASE side WHEN 'truth' THEN truth = $truth ELSE {SCOPE_CONDITION} END),
    classified AS (
        SELECT source, reason,
            CASE WHEN kind NOT IN ('file', 'record') THEN kind ELSE if(side = 'truth', 'truth_', '') || if(
                kind = 'record' AND (ends_with(reason, $suffix) OR starts_with(reason, 'truth of ')), 'value', kind
            ) END AS category,
            if(kind IN ('file', 'record'), regexp_replace(
                regexp_replace(regexp_replace(reason, $location, ''), $value, '#', 'g'), $detail, ''), '') AS cause
        FROM own ANTI JOIN (SELECT side, source, 'record' AS kind FROM own WHERE kind = 'file')
            USING (side, source, kind)),
    groups AS (
        SELECT category, count(*) AS count, min((source, length(reason), reason)) AS example
        FROM classified GROUP BY category, cause),
    ranked AS (
        SELECT *, row_number() OVER (PARTITION BY category ORDER BY count DESC, example) AS rank FROM groups)
    SELECT category, sum(count), if(count(*) = 1, min(example), NULL) FROM ranked
    GROUP BY category, least(rank, $max_groups) ORDER BY min(rank)"""


class RejectGroup(NamedTuple):
    category: str
    reject_count: int
    source: str | None
    reason: str | None
    """With `source`, one example. Both are None for the group that sums a category's rarest reasons."""


def group_rejects(connection: DuckDBPyConnection, run: RunRow) -> list[RejectGroup]:
    """The rejects under the inputs and the truth of `run`. The bad records of a rejected file count as that file."""
    parameters = {
        "collection": run["collection"],
        "roots": run["inputs"],
        "truth": run["truth"],
        "suffix": IGNORED_VALUE_SUFFIX,
        "location": _LOCATION_PATTERN,
        "value": _VALUE_PATTERN,
        "detail": _DETAIL_PATTERN,
        "max_groups": MAX_GROUPS_PER_CATEGORY,
    }
    groups = [
        RejectGroup(category, count, example and example[0], example and example[2])
        for category, count, example in connection.execute(_QUERY, parameters).fetchall()
    ]
    return sorted(groups, key=lambda group: list(_CATEGORIES).index(group.category))


def format_rejects(groups: Sequence[RejectGroup], run: RunRow) -> Iterator[str]:
    """A line with each category's total, and then a line for each of `groups`."""
    totals = Counter({"not_text": run["files_not_text"], "withdrawn": run.get("truth_withdrawn") or 0})
    for group in groups:
        totals[group.category] += group.reject_count
    phrases = [
        f"{format_count(totals[category], noun)} {predicate}"
        for category, (noun, predicate) in _CATEGORIES.items()
        if totals[category]
    ]
    yield ", ".join(phrases) or "nothing"
    for category, count, source, reason in groups:
        subject = format_count(count, _CATEGORIES[category][0])
        if source is None:
            yield f"{subject} for other reasons; see ocraudit sql 'FROM rejects'"
        else:
            yield f"{subject}{', such as' if count > 1 else ':'} {source}: {reason}"

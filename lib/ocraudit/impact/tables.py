"""The tables of every impact task, and the view `fitness_for_use`."""

import re
from itertools import zip_longest

from ocraudit.impact.common.tables import IMPACT_METRICS
from ocraudit.impact.registry import TASKS
from ocraudit.quality.bands import BANDS
from ocraudit.warehouse.declaration import Catalog

MIN_COVERED_SHARE = 0.9
"""The share of a group's articles whose bands must have a value for the group's loss to be defined."""


def _build_band_case(column: str) -> str:
    return "CASE uses.band " + " ".join(f"WHEN {band} THEN {column}_{band}" for band in BANDS) + " END"


def format_sql_literal(value: str | float | None) -> str:
    """A constant expression for DuckDB and Spark, which escape quotes, backslashes and `${name}` differently."""
    if isinstance(value, str):
        return "'" + re.sub(r"['\\$]", lambda match: f"' || chr({ord(match[0])}) || '", value) + "'"
    return "NULL" if value is None else f"CAST({value} AS DOUBLE)"


_USES = "VALUES " + ", ".join(
    f"({band}, {', '.join(map(format_sql_literal, (use.name, task.name, use.metric, use.detail, paper_loss)))})"
    for task in TASKS.values()
    for use in task.uses
    for band, paper_loss in zip_longest(BANDS, (1 - value for value in use.paper))
)

FITNESS_FOR_USE = f"""
    WITH uses AS (SELECT * FROM ({_USES}) AS declared(band, name, task, metric, detail, paper_loss)),
    measured AS (
        SELECT m.collection, uses.name, uses.band, m.stale,
            greatest(1 - m.value / coalesce(m.control, 1), 0) AS loss,
            greatest(1 - coalesce(m.high, m.value) / coalesce(m.control_low, m.control, 1), 0) AS loss_low,
            greatest(1 - coalesce(m.low, m.value) / coalesce(m.control_high, m.control, 1), 0) AS loss_high,
            row_number() OVER (
                PARTITION BY m.collection, uses.name, uses.band ORDER BY m.run_id DESC, length(m.bands)
            ) AS recency_rank
        FROM impact_metrics AS m JOIN uses ON m.task = uses.task AND m.metric = uses.metric
            AND m.detail IS NOT DISTINCT FROM uses.detail AND contains(m.bands, CAST(uses.band AS STRING))
        WHERE m.value IS NOT NULL AND coalesce(m.control_low, m.control, 1) > 0),
    by_band AS (
        SELECT q.collection, q.publication, q.decade, q.rated AS articles, uses.name, uses.task, uses.paper_loss,
            measured.loss AS measured_loss, measured.loss_low, measured.loss_high, measured.stale,
            coalesce(measured.loss, uses.paper_loss) AS loss,
            q.estimated_by IS NULL OR q.with_truth >= q.rated AS is_measured,
            CASE WHEN q.estimated_by IS NULL OR q.with_truth >= q.rated THEN {_build_band_case("q.band")}
                ELSE {_build_band_case("q.estimated_band")} END AS share
        FROM quality_summary AS q CROSS JOIN uses
        LEFT JOIN measured ON measured.collection = q.collection AND measured.name = uses.name
            AND measured.band = uses.band AND measured.recency_rank = 1
        WHERE q.level = 'publication_decade' AND q.rated > 0),
    summed AS (
        SELECT collection, publication, decade, articles, name, task, is_measured, bool_or(stale) AS stale,
            sum(share * loss) AS loss, sum(share * loss_low) AS loss_low, sum(share * loss_high) AS loss_high,
            count(measured_loss) AS bands_measured, count(loss) AS bands_known,
            CASE WHEN sum(CASE WHEN loss IS NOT NULL THEN share END) >= {MIN_COVERED_SHARE}
                THEN sum(CASE WHEN loss IS NOT NULL THEN share END) END AS covered
        FROM by_band WHERE share > 0
        GROUP BY collection, publication, decade, articles, name, task, is_measured)
    SELECT collection, publication, decade, articles, name AS use, task, loss / covered AS loss,
        CASE WHEN bands_measured = bands_known THEN loss_low / covered END AS loss_low,
        CASE WHEN bands_measured = bands_known THEN loss_high / covered END AS loss_high,
        CASE WHEN covered IS NULL THEN 'none' WHEN bands_measured = 0 THEN 'paper'
            WHEN bands_measured < bands_known THEN 'mixed' ELSE 'measured' END AS basis,
        CASE WHEN is_measured THEN 'measured' ELSE 'estimated' END AS shares,
        coalesce(stale, false) AS stale
    FROM summed ORDER BY collection, publication NULLS LAST, decade NULLS LAST, name"""


CATALOG = Catalog(
    (IMPACT_METRICS, *(table for task in TASKS.values() for table in task.tables)),
    {"fitness_for_use": FITNESS_FOR_USE},
)

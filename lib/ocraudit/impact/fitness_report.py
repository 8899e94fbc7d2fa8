"""The report's section on the view `fitness_for_use`."""

from typing import NamedTuple, TypedDict

from ocraudit.impact.registry import TASKS
from ocraudit.presentation.formatters import GroupKey
from ocraudit.presentation.section import ReportSection
from ocraudit.presentation.source import LimitedRows, ReportSource

USES = {use.name: use for task in TASKS.values() for use in task.uses}
MAX_GROUPS = 10


class LossRow(TypedDict):
    use: str
    articles: int
    loss: float
    loss_low: float | None
    loss_high: float | None
    basis: str
    shares: str
    stale: bool


class GroupLossesRow(GroupKey):
    articles: int
    cells: list[LossRow]


class FitnessSection(NamedTuple):
    losses: list[LossRow]
    """Over the whole collection, for each use that has a figure."""
    worst_groups: LimitedRows[GroupLossesRow]


def build_fitness_section(source: ReportSource) -> FitnessSection:
    # Materialized, because each query would otherwise evaluate the whole view.
    source.query_rows(
        """CREATE OR REPLACE TEMP TABLE losses AS
        FROM fitness_for_use WHERE collection = $collection AND loss IS NOT NULL"""
    )
    losses: list[LossRow] = source.query_rows(
        """SELECT use, weighted_avg(loss, articles) AS loss,
            CASE WHEN count(loss_low) = count(loss) THEN weighted_avg(loss_low, articles) END AS loss_low,
            CASE WHEN count(loss_low) = count(loss) THEN weighted_avg(loss_high, articles) END AS loss_high,
            CASE WHEN min(basis) = max(basis) THEN min(basis) ELSE 'mixed' END AS basis,
            CASE WHEN bool_and(shares = 'measured') THEN 'measured' ELSE 'estimated' END AS shares,
            bool_or(stale) AS stale, sum(articles)::BIGINT AS articles
        FROM losses GROUP BY use ORDER BY list_position($uses, use)""",
        uses=list(USES),
    )
    groups_sql = """SELECT publication, decade, articles, avg(loss) AS mean_loss, list(losses) AS cells
        FROM losses GROUP BY publication, decade, articles"""
    order = "round(mean_loss, 9) DESC, publication, decade"
    return FitnessSection(losses, source.query_limited_rows(groups_sql, order, MAX_GROUPS))


FITNESS_SECTION = ReportSection(
    "fitness",
    "fitness.html",
    40,
    build_fitness_section,
    "Fitness for use",
    highlight_template="fitness_highlight.html",
    template_globals={"USES": USES},
)

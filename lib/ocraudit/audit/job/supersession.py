"""Choosing between several deliveries of one issue.

An issue is identified by its `issue_id`, where that is made of its publication, date and edition. A delivery of
it is the directory or archive in `delivery`, or else the one that holds its source.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.audit.job.context import AuditContext
from ocraudit.audit.planner import AuditPlan
from ocraudit.audit.splitting import BatchSplitter
from ocraudit.ingest.context import is_under_roots
from ocraudit.runtime.tasks import map_items
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ARTICLES, BATCH_REJECTS
from ocraudit.warehouse.tables.articles import ArticleRow
from ocraudit.warehouse.tables.metadata import BatchRejectRow, BatchRow

ISSUE_COLUMNS = ("issue_id", "publication", "date", "delivery")
DELIVERY_PATTERN = r"[/!][^/!]*\z"
"""What follows the delivery in a source."""

_KEY = ["issue_id", "delivery"]


class Supersession(NamedTuple):
    plan: AuditPlan
    """With the stored articles of superseded issues in batches of their own, which it replaces."""
    rejected: DataFrame
    """`file_index`, `row_index` and, as `superseded`, the reason for each staged article that is superseded."""
    issue_ids: DataFrame
    """As `reset_id`, the issues that have a superseded delivery."""
    article_ids: DataFrame
    """The ids that the superseded articles were stored under."""


def find_redelivered_batches(job: AuditContext) -> frozenset[str]:
    """The batches with an issue under the inputs of which the collection holds a delivery from elsewhere.

    They are rebuilt, to restore the articles that were rejected as copies or given a suffix.
    """
    in_scope = is_under_roots(job.inputs.ocr)
    stored = _select_issues(job.read_table(ARTICLES, job.batch_manifest, ("source", *ISSUE_COLUMNS)))
    rejected = job.read_table(BATCH_REJECTS, job.batch_manifest, ("source", "issue_id"))
    own = stored.select(*rejected.columns).union(rejected).where(in_scope)
    batches = own.join(stored.where(~in_scope), "issue_id", "left_semi").select("batch").distinct()
    return frozenset(row.batch for row in batches.collect())


def supersede_issues(
    job: AuditContext, plan: AuditPlan, staged: DataFrame, is_requested: bool
) -> Supersession:
    """Keep a superseded delivery superseded when its batch is rebuilt, and if `is_requested` supersede others."""
    staged = _select_issues(staged)
    stored = _select_issues(job.read_table(ARTICLES, plan.manifest, ("article_id", "source", *ISSUE_COLUMNS)))
    is_replaced = F.col("batch").isin(list(plan.replaced_batches))
    rejects = job.read_table(BATCH_REJECTS, plan.replaced_batches, ("source", "kind", *_KEY))
    rejects = _add_delivery(rejects.where("kind = 'superseded'"))
    roles = {
        "staged": staged.withColumn("batch", F.lit(None).cast("string")),
        "retained": stored.where(~is_replaced),
        "replaced": stored.where(is_replaced),
        "superseded": rejects,
    }
    first, *others = (
        rows.select(*_KEY, "source", "batch", F.lit(role).alias("role")) for role, rows in roles.items()
    )
    for rows in others:
        first = first.union(rows)
    deliveries = first.groupBy(*_KEY).agg(
        F.bool_or(is_under_roots(job.inputs.ocr)).alias("in_scope"),
        F.collect_set(F.when(F.col("role") == "retained", F.col("batch"))).alias("batches"),
        *(F.bool_or(F.col("role") == role).alias(role) for role in roles),
    )
    ranked = deliveries.where("staged OR retained").withColumn("priority", _build_priority(is_requested))
    best = F.max(F.struct("priority", "delivery")).over(Window.partitionBy("issue_id"))
    losers = ranked.withColumn("best", best).where("priority < best.priority")
    reason = F.concat(
        F.lit("issue "), "issue_id", F.lit(" is superseded by its delivery in "), "best.delivery"
    )
    losers = job.cache_rows(losers.select(*_KEY, "batches", reason.alias("superseded")))

    reasons: dict[str, dict[tuple[str | None, str], str]] = defaultdict(dict)
    for row in losers.select(*_KEY, "superseded", F.explode("batches").alias("batch")).collect():
        reasons[row.batch][row.issue_id, row.delivery] = row.superseded
    items = [(plan.manifest[batch], batch_reasons) for batch, batch_reasons in sorted(reasons.items())]
    splits = map_items(job.spark, items, partial(_split_batch, job.warehouse))
    rejected = staged.join(losers, _KEY, "inner").select("file_index", "row_index", "superseded")
    article_ids = stored.join(losers, _KEY, "left_semi").select("article_id")
    return Supersession(
        plan.apply_splits(splits),
        rejected,
        losers.select(F.col("issue_id").alias("reset_id")),
        article_ids,
    )


def _build_priority(is_requested: bool) -> Column:
    """A delivery gives way to any of higher priority: new under the inputs, under them, then not superseded."""
    is_preferred = F.lit(is_requested) & F.col("in_scope")
    is_new = ~(F.col("retained") | F.col("replaced") | F.col("superseded"))
    return F.when(is_preferred & is_new, 4).when(is_preferred, 2).otherwise(0) + (~F.col("superseded")).cast(
        "int"
    )


def _select_issues(articles: DataFrame) -> DataFrame:
    return _add_delivery(articles.dropna(subset=["issue_id", "publication", "date"]))


def _add_delivery(rows: DataFrame) -> DataFrame:
    return rows.withColumn(
        "delivery", F.coalesce("delivery", F.regexp_replace("source", DELIVERY_PATTERN, ""))
    )


def _split_batch(
    warehouse: Warehouse, item: tuple[BatchRow, Mapping[tuple[str | None, str], str]]
) -> tuple[BatchRow, BatchRow]:
    batch, reasons = item
    splitter = BatchSplitter(warehouse, batch)

    def get_reason(article: ArticleRow) -> str:
        delivery = article.get("delivery") or re.sub(DELIVERY_PATTERN, "", article["source"])
        return reasons.get((article["issue_id"], delivery), "")

    articles = splitter.remove_articles(lambda article: bool(get_reason(article)))
    splitter.add_rejects(
        [
            BatchRejectRow(
                source=row["source"],
                kind="superseded",
                reason=get_reason(row),
                issue_id=row["issue_id"],
                delivery=row.get("delivery"),
            )
            for row in articles
        ]
    )
    return splitter.build_rows()

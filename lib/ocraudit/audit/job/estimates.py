"""Gathering what the group estimates need, and the `validations` of estimates against truth."""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.types import DoubleType, StructField, StructType

from ocraudit.audit.estimates import GroupKey, SampledArticle, group_sample, weight_sample
from ocraudit.quality.groups import GROUP_TERMS, compute_article_terms
from ocraudit.quality.scoring import ESTIMATE_COLUMNS
from ocraudit.quality.validation import VALIDATION_INPUT_COLUMNS, evaluate_proxy_measures
from ocraudit.runtime.context import JobContext
from ocraudit.warehouse.history import list_finished_runs
from ocraudit.warehouse.tables import QUALITY_SUMMARY, SAMPLES, VALIDATIONS
from ocraudit.warehouse.tables.metrics import GROUP, QualitySummaryRow, ValidationRow

MAX_VALIDATED_ARTICLES = 100_000


def add_group_terms(scores: DataFrame) -> DataFrame:
    """Add each article's `GROUP_TERMS`, null where it has no estimate."""

    def map_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            estimates = (batch[name].to_numpy(zero_copy_only=False) for name in ESTIMATE_COLUMNS)
            terms = compute_article_terms(*estimates)
            arrays = [pa.array(terms[name], from_pandas=True) for name in GROUP_TERMS]
            yield pa.record_batch([*batch.columns, *arrays], names=[*batch.schema.names, *GROUP_TERMS])

    term_fields = [StructField(name, DoubleType()) for name in GROUP_TERMS]
    return scores.mapInArrow(map_batches, StructType([*scores.schema, *term_fields]))


def read_sample_by_group(
    job: JobContext, groups: list[QualitySummaryRow], articles: DataFrame
) -> dict[GroupKey, list[SampledArticle]]:
    """The latest sample that has enough truth. The run's row records how much the newest sample has."""
    for run in reversed(list_finished_runs(job.warehouse, job.run.collection, "sample")):
        drawn = job.warehouse.read_rows(SAMPLES, run_id=run["run_id"])
        ids = job.spark.createDataFrame(pa.table({"article_id": [row["article_id"] for row in drawn]}))
        rows = articles.where("similarity IS NOT NULL").join(F.broadcast(ids), "article_id", "left_semi")
        rows = rows.select("article_id", "similarity", *GROUP, *GROUP_TERMS)
        measured = {row.article_id: row.asDict() for row in rows.collect()}
        job.run.row.setdefault("sample_drawn", len(drawn))
        job.run.row.setdefault("sample_returned", len(measured))
        if sample := weight_sample(drawn, measured):
            previous_groups = job.warehouse.read_rows(QUALITY_SUMMARY, run_id=drawn[0]["audit_run_id"])
            return group_sample(sample, previous_groups, groups)
    return {}


def compute_validations(scores: DataFrame) -> Iterator[ValidationRow]:
    """Per language, on at most `MAX_VALIDATED_ARTICLES` articles, selected by a hash of the id."""
    measured = scores.where("similarity IS NOT NULL AND status != 'incomplete'")
    selected = measured.orderBy(F.xxhash64("article_id")).limit(MAX_VALIDATED_ARTICLES)
    rows = selected.select(
        "language", *(F.col(name).cast("double") for name in VALIDATION_INPUT_COLUMNS)
    ).toArrow()
    languages = rows["language"].to_numpy()
    for language in np.unique(languages):
        columns = {name: rows[name].to_numpy()[languages == language] for name in VALIDATION_INPUT_COLUMNS}
        for row in evaluate_proxy_measures(columns):
            yield VALIDATIONS.select_columns(row) | {"language": language}

"""Making the staged articles' ids unique in the collection."""

from collections.abc import Collection, Iterable, Iterator

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.identity import ID_SUFFIX_PATTERN, ArticleKey, assign_unique_ids, format_copy_reason
from ocraudit.warehouse.tables import ARTICLES

_RESOLUTION_SCHEMA = pa.schema(
    {"file_index": pa.int32(), "row_index": pa.int64(), "new_id": pa.string(), "copy": pa.string()}
)


def resolve_id_collisions(
    job: IngestContext,
    staged: DataFrame,
    replaced_batches: Collection[str],
    reset_issues: DataFrame | None = None,
) -> DataFrame:
    """For each article whose id collides: its `file_index` and `row_index`, and a `new_id` or why it is a `copy`.

    The articles of the issues in `reset_issues.reset_id` do not keep the suffixes that they had.
    """
    rows = staged.select(*ArticleKey._fields, "file_index", "row_index", F.lit("new").alias("role"))
    if job.batch_manifest:
        role = F.when(F.col("batch").isin(list(replaced_batches)), "replaced").otherwise("existing")
        stored = job.read_table(ARTICLES, job.batch_manifest, (*ArticleKey._fields, "issue_id")).withColumn(
            "role", role
        )
        if reset_issues is not None:
            stored = stored.join(
                reset_issues,
                (stored["issue_id"] == reset_issues["reset_id"]) & (stored["role"] == "replaced"),
                "left_anti",
            )
        rows = rows.unionByName(stored.drop("batch", "issue_id"), allowMissingColumns=True)
    groups = add_base_id(rows).groupBy("base_id")
    collisions = groups.agg(
        F.collect_list(F.struct(*rows.columns)).alias("articles"),
        F.count_if(F.col("role") == "new").alias("new_count"),
        F.count_if(F.col("role") != "replaced").alias("live_count"),
        F.bool_or(F.col("article_id") != F.col("base_id")).alias("has_suffix"),
    ).where("new_count > 0 AND (live_count > 1 OR has_suffix)")
    return collisions.select("articles").mapInArrow(_resolve_batches, from_arrow_schema(_RESOLUTION_SCHEMA))


def add_base_id(rows: DataFrame) -> DataFrame:
    return rows.withColumn("base_id", F.regexp_replace("article_id", ID_SUFFIX_PATTERN, ""))


def _resolve_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        resolutions = []
        for rows in batch["articles"].to_pylist():
            rows.sort(
                key=lambda row: (
                    row["source"],
                    row["file_index"] or 0,
                    row["row_index"] or 0,
                    row["article_id"],
                )
            )
            keys = (
                [ArticleKey(*map(row.get, ArticleKey._fields)) for row in rows if row["role"] == role]
                for role in ("new", "existing", "replaced")
            )
            new_rows = [row for row in rows if row["role"] == "new"]
            for row, result in zip(new_rows, assign_unique_ids(*keys), strict=True):
                change = (
                    {"new_id": result} if isinstance(result, str) else {"copy": format_copy_reason(result)}
                )
                resolutions.append(row | change)
        yield pa.RecordBatch.from_pylist(resolutions, schema=_RESOLUTION_SCHEMA)

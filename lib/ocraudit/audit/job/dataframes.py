"""The audit's stages as functions of DataFrames, for Spark users with articles of their own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.audit.scoring import Comparisons, build_alignments, build_scores, compare_articles
from ocraudit.audit.settings import AuditSettings
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.reader import normalize_article_row
from ocraudit.warehouse.tables import ALIGNMENTS, ARTICLES, SCORES
from ocraudit.warehouse.tables.articles import ArticleRow

type TableBuilder = Callable[[list[ArticleRow], Comparisons], pa.Table]


def scores(articles: DataFrame, settings: AuditSettings | None = None) -> DataFrame:
    """The `scores` table for rows with `article_id`, `text` and any other columns of `articles`."""
    config = ProcessingConfig.from_settings(settings or AuditSettings())
    build_table = partial(build_scores, scorer=config.create_scorer({}), profile=config.scoring.profile)
    return _map_articles(articles, config, SCORES.schema, build_table)


def alignments(articles: DataFrame, settings: AuditSettings | None = None) -> DataFrame:
    """The `alignments` table for rows with `article_id`, `text` and `truth`, once these are normalized."""
    config = ProcessingConfig.from_settings(settings or AuditSettings())
    return _map_articles(articles, config, ALIGNMENTS.schema, build_alignments)


def _map_articles(
    articles: DataFrame, config: ProcessingConfig, schema: pa.Schema, build_table: TableBuilder
) -> DataFrame:
    def map_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            rows = [normalize_article_row(row, config.scoring) for row in batch.to_pylist()]
            yield from build_table(rows, compare_articles(rows)).to_batches()

    input_names = {"article_id", "text", *articles.columns}
    columns = [
        (F.col(name) if name in input_names else F.lit(None)).cast(sql_type).alias(name)
        for name, sql_type, _ in ARTICLES.columns
    ]
    rows = articles.select(*columns).fillna({"text": "", "status": "ok"})
    return rows.mapInArrow(map_batches, from_arrow_schema(schema))

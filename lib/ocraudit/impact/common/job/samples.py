"""The articles that models are fitted to: those of one language, in seeded order, staged for any task to read."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

import pyarrow as pa
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.common.job.language import LanguageSelection, select_language
from ocraudit.warehouse.store import Warehouse

SEEDED_ORDER = ("seeded_hash", "article_id")


class StagedSample(NamedTuple):
    """A reference to articles in staged files, small enough to send to every task."""

    warehouse: Warehouse
    data_files: list[str]
    article_count: int
    truth_word_count: int
    population_size: int
    """The number of articles before `max_words` was applied."""

    def read_columns(self, *columns: str) -> list[list[str]]:
        """Any of `text`, `truth` and `language`, in an order that does not depend on the partitioning."""
        tables = (self.warehouse.read_data_file(path, ["position", *columns]) for path in self.data_files)
        rows = pa.concat_tables(tables)
        order = rows["position"].to_numpy().argsort()
        return [[values[index] for index in order] for values in (rows[name].to_pylist() for name in columns)]


def select_articles(context: ImpactContext[Any], language: str | None) -> LanguageSelection:
    """The articles in `language`, by default the most frequent, with the column `seeded_hash`.

    In a multilingual model, topics and neighbours would follow the language, which even poor OCR preserves.
    """
    scores = context.scores.withColumn("seeded_hash", F.xxhash64("article_id", F.lit(str(context.seed))))
    return select_language(scores, language, allow_all=True)


def stage_samples(
    context: ImpactContext[Any], scores: DataFrame, strata: Iterable[str], max_words: int
) -> dict[str, StagedSample]:
    """For each of `strata` in the column `stratum`, stage the first articles in seeded order, up to `max_words`."""
    job, window = context.job, Window.partitionBy("stratum").orderBy(*SEEDED_ORDER)
    length, position = F.greatest("words", "truth_words"), F.row_number().over(window).alias("position")
    total_length = F.sum(length).over(window.rowsBetween(Window.unboundedPreceding, 0)).alias("total_length")
    columns = "stratum", "article_id", "language", "truth_words", position, total_length
    ranked = job.cache_rows(scores.where(length <= max_words).select(*columns))
    selected = ranked.where(F.col("total_length") <= max_words)
    totals: Counter[str] = Counter(dict(scores.groupBy("stratum").count().collect()))
    size_rows = selected.groupBy("stratum").agg(F.count("*"), F.sum("truth_words")).collect()
    sizes = {name: size for name, *size in size_rows}
    texts = context.join_texts(selected).select("stratum", "position", "language", "text", "truth")
    job.cache_rows(texts)
    samples = {}
    for name in strata:
        article_count, word_count = sizes.get(name, (0, 0))
        paths = job.stage_rows(texts.where(F.col("stratum") == name)) if article_count else []
        samples[name] = StagedSample(job.warehouse, paths, article_count, word_count, totals[name])
    return samples

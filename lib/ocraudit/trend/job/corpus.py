"""A collection's articles by period and error rate, and the search for terms and similar forms in them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Self

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.runtime.context import JobContext
from ocraudit.trend.confusions import Confusions
from ocraudit.trend.counting import CELL, FORMS_SCHEMA, MATCHES_SCHEMA, classify_term_forms, count_matches
from ocraudit.trend.recall import DEFAULT_SCALE, ERROR_RATES, ERROR_STEP, MIN_ERROR_RATE
from ocraudit.trend.validation import create_undated_error
from ocraudit.trend.word_list import WordList
from ocraudit.warehouse.tables import ARTICLES, SCORES

MAX_YEARLY_SPAN = 30
"""The longest span, in years, for which the default period is a year."""

# Converts the share of unknown words to an error rate, for an article that no model estimates.
_ERROR_PER_UNKNOWN = 0.35
_MAX_SLICE_BYTES = 2_000_000
_SCORE_COLUMNS = (
    *("article_id", "year", "language", "status", "flags", "words", "truth_words"),
    *("similarity", "estimated_similarity", "dictionary_rate"),
)


@dataclass(frozen=True)
class Corpus:
    job: JobContext
    articles: DataFrame
    """`article_id`, `words`, `truth_words`, `rated` and the columns of `CELL`. `period` is null if undated."""
    period_years: int
    language: str
    """The language with the most words."""
    word_count: int
    mean_error_rate: float
    """Also imputed to articles of unknown quality."""

    @classmethod
    def from_job(cls, job: JobContext, period: Literal["year", "decade"] | None) -> Self:
        scores = job.read_table(SCORES, job.batch_manifest, _SCORE_COLUMNS)
        scores = job.cache_rows(scores.withColumn("error", _estimate_error_rate()))
        year = F.when(F.col("words") > 0, F.col("year"))
        rated_words = F.when(F.col("error").isNotNull(), F.col("words"))
        weighted_mean = F.try_divide(F.sum(F.col("error") * F.col("words")), F.sum(rated_words))
        totals = scores.agg(F.min(year), F.max(year), F.sum("words"), weighted_mean)
        [(first_year, last_year, word_count, error_rate)] = totals.collect()
        if first_year is None:
            raise create_undated_error(job.run.collection)
        languages = scores.groupBy("language").agg(F.sum("words").alias("words"))
        [(language, _)] = languages.orderBy(F.desc("words"), "language").take(1)
        period = period or ("year" if last_year - first_year < MAX_YEARLY_SPAN else "decade")
        years, error_rate = 1 if period == "year" else 10, max(round(error_rate or 0, 6), MIN_ERROR_RATE)
        ratio = F.greatest(F.coalesce("error", F.lit(error_rate)) / MIN_ERROR_RATE, F.lit(1))
        step = F.least(F.round(F.log(ratio) / math.log(ERROR_STEP)), F.lit(len(ERROR_RATES) - 1))
        has_truth = (F.col("truth_words") > 0) & ~F.array_contains("flags", "partial_truth")
        articles = scores.select(
            "article_id",
            "words",
            "truth_words",
            F.col("error").isNotNull().alias("rated"),
            (F.floor(F.col("year") / years) * years).cast("int").alias("period"),
            step.cast("int").alias("step"),
            F.coalesce(has_truth & (F.col("status") != "incomplete"), F.lit(False)).alias("measured"),
        )
        return cls(job, articles.where("words > 0 OR measured"), years, language, word_count, error_rate)

    def collect_cell_sizes(self) -> pa.Table:
        """By `CELL`: `articles`, OCR `words`, the `printed` words of their truth, and the `unrated` words."""
        sizes = self.articles.groupBy(*CELL).agg(
            F.count("*").alias("articles"),
            F.sum("words").alias("words"),
            F.sum(F.when(F.col("measured"), F.col("truth_words")).otherwise(0)).alias("printed"),
            F.sum(F.when(F.col("rated"), 0).otherwise(F.col("words"))).alias("unrated"),
        )
        return sizes.toArrow()

    def find_matches(self, terms: Sequence[str]) -> DataFrame:
        """The rows of `count_matches` for all articles."""

        def count_partition(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            for batch in batches:
                row_count = max(len(batch) * _MAX_SLICE_BYTES // max(batch["text"].nbytes, 1), 1)
                for offset in range(0, len(batch), row_count):
                    yield from count_matches(batch.slice(offset, row_count), terms).to_batches()

        texts = self.job.read_table(ARTICLES, self.job.batch_manifest, ("article_id", "text", "truth"))
        truth = F.when(F.col("measured"), F.col("truth")).otherwise("").alias("truth")
        articles = texts.join(self.articles, "article_id", "inner").select(*CELL, "text", truth)
        return self.job.cache_rows(articles.mapInArrow(count_partition, from_arrow_schema(MATCHES_SCHEMA)))

    def classify_forms(
        self, matches: DataFrame, terms: Sequence[str], confusions: Confusions, word_list: WordList
    ) -> DataFrame:
        """The rows of `classify_term_forms` for all `terms`."""
        spark, word_count, error_rate = self.job.spark, self.word_count, DEFAULT_SCALE * self.mean_error_rate

        def classify_group(totals: pa.Table) -> pa.Table:
            return classify_term_forms(totals, terms, word_count, error_rate, confusions, word_list)

        # A term with no match also needs a recall.
        exact = spark.createDataFrame(
            pa.table({"term": pa.array(range(len(terms)), pa.int32()), "form": terms})
        )
        forms = matches.where("form IS NOT NULL").unionByName(exact, allowMissingColumns=True)
        totals = forms.groupBy("term", "form").agg(F.coalesce(F.sum("count"), F.lit(0)).alias("total"))
        # The rows are few but expensive, and Spark would otherwise coalesce all terms into one task.
        task_count = min(len(terms), spark.sparkContext.defaultParallelism)
        groups = totals.repartition(task_count, "term").groupBy("term")
        return self.job.cache_rows(groups.applyInArrow(classify_group, from_arrow_schema(FORMS_SCHEMA)))


def _estimate_error_rate() -> Column:
    """The estimate takes precedence over the measurement, since truth is used to calibrate the estimates."""
    unknown_share = F.when(~F.array_contains("flags", "wrong_language"), 1 - F.col("dictionary_rate"))
    estimated, measured = 1 - F.col("estimated_similarity"), 1 - F.col("similarity")
    return F.coalesce(estimated, _ERROR_PER_UNKNOWN * unknown_share, measured)

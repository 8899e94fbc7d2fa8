"""The articles that a task is measured on: those of a collection that have truth."""

from dataclasses import dataclass
from typing import Any, Self

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.quality.bands import BANDS
from ocraudit.runtime.context import JobContext
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables import ARTICLES, SCORES

_SCORE_COLUMNS = ("article_id", "band", "similarity", "language", "words", "truth_words", "pair_hash")


@dataclass(frozen=True)
class ImpactContext[Options]:
    job: JobContext
    options: Options
    """The task's own settings."""
    seed: int
    scores: DataFrame
    """`article_id`, `band`, `similarity`, `language`, `words`, `truth_words`, `pair_hash` and `batch`."""
    band_sizes: dict[int, int]
    """The number of articles in each band."""
    pairs_hash: int
    """The XOR of all pair hashes, as in `quality_summary.pairs`."""

    @classmethod
    def from_job(cls, job: JobContext, options: Options, seed: int) -> Self:
        stored = _read_batches_with_truth(job, SCORES, *_SCORE_COLUMNS, "status")
        scores = job.cache_rows(stored.where("band IS NOT NULL AND status != 'incomplete'").drop("status"))
        totals = scores.groupBy("band").agg(F.count("*"), F.bit_xor("pair_hash")).collect()
        sizes, pairs_hash = dict.fromkeys(BANDS, 0), 0
        for band, size, band_hash in totals:
            sizes[band], pairs_hash = size, pairs_hash ^ band_hash
        return cls(job, options, seed, scores, sizes, pairs_hash)

    def join_texts(self, rows: DataFrame) -> DataFrame:
        """Add `text` and `truth` to `rows`, which are derived from `scores` and have `article_id`."""
        articles = _read_batches_with_truth(self.job, ARTICLES, "article_id", "text", "truth")
        return articles.where("truth IS NOT NULL").drop("batch").join(rows, "article_id", "inner")


def _read_batches_with_truth(job: JobContext, table: Table[Any], *columns: str) -> DataFrame:
    batches = [batch for batch, row in job.batch_manifest.items() if row["articles_with_truth"]]
    return job.read_table(table, batches, columns)

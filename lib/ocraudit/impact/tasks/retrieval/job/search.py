"""Searching on Spark. The texts are indexed once, into shards, which return only totals and top results."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.tasks.retrieval.bm25 import RANKINGS, merge_rankings, rank_shard
from ocraudit.impact.tasks.retrieval.queries import BLOCK_SIZE, Queries
from ocraudit.impact.tasks.retrieval.results import ARTICLE_RESULTS, IndexResults, build_article_results
from ocraudit.impact.tasks.retrieval.settings import RetrievalOptions
from ocraudit.impact.tasks.retrieval.shards import IndexTotals, Shard
from ocraudit.runtime.tasks import map_partitions

_PICKLE_SCHEMA = pa.schema({"pickled": pa.binary()})


@dataclass(frozen=True)
class ShardedIndex:
    queries: Queries
    shards: DataFrame
    """A pickled `Shard` in each row, which costs the JVM far less than a row per posting."""
    totals: IndexTotals

    @classmethod
    def from_context(cls, context: ImpactContext[RetrievalOptions], queries: Queries) -> Self:
        def index_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            for batch in batches:
                yield from map(_to_pickle_batch, Shard.build_shards(batch, queries))

        texts = context.join_texts(context.scores.select("article_id", "band"))
        shards = context.job.cache_rows(texts.mapInArrow(index_batches, from_arrow_schema(_PICKLE_SCHEMA)))
        shard_totals = _map_shards(
            shards, lambda shard: [_to_pickle_batch(IndexTotals.from_shard(shard, queries))], _PICKLE_SCHEMA
        )
        [totals] = map_partitions(
            shard_totals.repartition(1),
            lambda rows: [IndexTotals.merge_totals(pickle.loads(row["pickled"]) for row in rows)],
        )
        return cls(queries, shards, totals)

    def compute_rankings(self, options: RetrievalOptions) -> pa.Table:
        """`RANKINGS` over all shards. Their size depends on the queries, not on the collection."""
        queries, totals = self.queries, self.totals
        rankings = _map_shards(
            self.shards, lambda shard: rank_shard(shard, queries, totals, options), RANKINGS
        )
        blocks = rankings.withColumn("block", F.floor(F.col("query") / BLOCK_SIZE))
        return (
            blocks.groupBy("index", "side", "block").applyInArrow(merge_rankings, rankings.schema).toArrow()
        )

    def compute_article_results(self, overall_results: IndexResults) -> DataFrame:
        """`ARTICLE_RESULTS`, from `overall_results`, the results in the index of all bands."""
        inputs = self.queries, self.totals, overall_results.to_article_table()
        return _map_shards(
            self.shards, lambda shard: [build_article_results(shard, *inputs)], ARTICLE_RESULTS
        )


def _map_shards(
    shards: DataFrame, function: Callable[[Shard], Iterable[pa.RecordBatch]], schema: pa.Schema
) -> DataFrame:
    def map_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            for pickled in batch["pickled"]:
                yield from function(pickle.loads(pickled.as_py()))

    return shards.mapInArrow(map_batches, from_arrow_schema(schema))


def _to_pickle_batch(value: object) -> pa.RecordBatch:
    return pa.record_batch([[pickle.dumps(value)]], _PICKLE_SCHEMA)

"""`impact retrieval`: select queries, search both sides, and store the differences."""

import pyarrow as pa
from pyspark.sql import functions as F

from ocraudit.core.errors import InputError
from ocraudit.core.settings import BaseSettings
from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.common.measures import Bands, ImpactResult, Measure, format_bands, get_single_band
from ocraudit.impact.tasks.retrieval.advice import generate_advice
from ocraudit.impact.tasks.retrieval.job.query_selection import load_file_queries, select_queries
from ocraudit.impact.tasks.retrieval.job.search import ShardedIndex
from ocraudit.impact.tasks.retrieval.measures import SUMMED_COLUMNS, compute_measures
from ocraudit.impact.tasks.retrieval.queries import Queries
from ocraudit.impact.tasks.retrieval.results import IndexResults
from ocraudit.impact.tasks.retrieval.settings import RetrievalOptions
from ocraudit.impact.tasks.retrieval.shards import INDEXES
from ocraudit.impact.tasks.retrieval.tables import IMPACT_QUERIES, IMPACT_RETRIEVABILITY
from ocraudit.quality.bands import BANDS
from ocraudit.runtime.context import JobContext
from ocraudit.warehouse.declaration import cast_to_schema


def validate_options(settings: BaseSettings, options: RetrievalOptions) -> None:
    load_file_queries(settings, options)


def measure_impact(context: ImpactContext[RetrievalOptions]) -> ImpactResult:
    job, options = context.job, context.options
    if not any(context.band_sizes.values()):
        raise InputError(f"collection '{job.run.collection}' has no complete article with truth to search")
    with job.run.time_step("Choosing queries"):
        queries, source, query_advice = select_queries(context)
    with job.run.time_step("Indexing"):
        search = ShardedIndex.from_context(context, queries)
    with job.run.time_step("Ranking"):
        rankings = search.compute_rankings(options)
        results = {
            bands: IndexResults.from_rankings(index, search.totals, rankings)
            for index, bands in enumerate(INDEXES)
        }
    with job.run.time_step("Measuring"):
        articles = job.cache_rows(search.compute_article_results(results[BANDS]))
        sums = (F.sum(name).alias(name) for name in SUMMED_COLUMNS)
        groups = articles.groupBy("band", "group").agg(*sums).toArrow()
        measures: list[Measure] = []
        for bands in INDEXES:
            measures += compute_measures(bands, results[bands], groups, context.seed)
    with job.run.time_step("Writing"):
        job.write_dataframe(IMPACT_RETRIEVABILITY, articles)
        _write_queries(job, queries, results)
    model = f"{source} (match {options.match}, k1 {options.k1:g}, b {options.b:g})"
    advice_lines = [*generate_advice(queries, results[BANDS], job.run.collection), *query_advice]
    return ImpactResult("bm25", model, measures, advice_lines)


def _write_queries(job: JobContext, queries: Queries, results: dict[Bands, IndexResults]) -> None:
    run_columns = {"run_id": job.run.id, "collection": job.run.collection}
    rows = []
    for bands, result in results.items():
        if result.size:
            columns = pa.table({"query": queries.texts} | result.to_query_columns())
            constants = run_columns | {"band": get_single_band(bands), "bands": format_bands(bands)}
            rows.append(cast_to_schema(columns, IMPACT_QUERIES.schema, constants))
    job.warehouse.append_rows(IMPACT_QUERIES, pa.concat_tables(rows))

"""`impact linguistic`: sample articles, annotate both sides, and score the annotations."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.core.settings import BaseSettings
from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.common.job.language import select_language
from ocraudit.impact.common.measures import ImpactResult
from ocraudit.impact.tasks.linguistic.annotation import Annotation
from ocraudit.impact.tasks.linguistic.job.annotations import (
    Annotator,
    add_annotations,
    balance_partitions,
    hash_text,
    read_annotations,
)
from ocraudit.impact.tasks.linguistic.scoring import score_article
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.impact.tasks.linguistic.summary import (
    ScoredArticle,
    compare_entity_types,
    list_missing_layers,
    summarize_articles,
)
from ocraudit.impact.tasks.linguistic.tables import IMPACT_ARTICLES
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.tasks import map_partitions

_SCORED_LAYERS = ("starts", "ends", "sentences", "entities", "heads", "relations", "complete")


def validate_options(settings: BaseSettings, options: LinguisticOptions) -> None:
    """Raise `SettingsError` if the model or the engine is not installed."""
    _import_engine(options.engine).validate_options(settings, options)


def measure_impact(context: ImpactContext[LinguisticOptions]) -> ImpactResult:
    job, options, seed = context.job, context.options, context.seed
    engine = _import_engine(options.engine)
    with job.run.time_step("Drawing articles"):
        requested = options.language or engine.get_model_language(options)
        eligible, [language], language_advice = select_language(context.scores, requested)
        sizes: dict[int, int] = dict(eligible.groupBy("band").count().collect())
        pairs = job.cache_rows(context.join_texts(sample_articles(eligible, options.per_band, seed)))
        [(count, length)] = pairs.agg(F.count("*"), F.sum(F.length("truth"))).collect()
    with job.run.time_step("Annotating"):
        annotator = engine.create_annotator(job, options, language)
        add_annotations(job, annotator, pairs.select(F.explode(F.array("text", "truth")).alias("text")))
    with job.run.time_step("Scoring"):
        annotated = balance_partitions(_join_annotations(job, annotator, pairs), "truth", count, length)
        articles = map_partitions(annotated, _score_rows)
        rows = (article.to_columns() | annotator.model_columns for article in articles)
        job.write_rows(IMPACT_ARTICLES, map(IMPACT_ARTICLES.select_columns, rows))
        measures = list(summarize_articles(articles, sizes, options.min_articles, seed))
    advice = [*_generate_advice(annotator, articles), *language_advice]
    return ImpactResult(annotator.engine, annotator.model, measures, advice)


def sample_articles(scores: DataFrame, per_band: int, seed: int) -> DataFrame:
    """Each band's `per_band` articles with the lowest seeded hash, so a larger collection keeps most of them."""
    seeded_hash = F.sha2(F.concat(F.lit(f"{seed} "), "article_id"), 256)
    ranked = scores.withColumn("rank", F.row_number().over(Window.partitionBy("band").orderBy(seeded_hash)))
    return ranked.where(F.col("rank") <= per_band).select("article_id", "band", "similarity")


def _import_engine(name: str) -> ModuleType:
    """The engine's module, which has `validate_options`, `get_model_language` and `create_annotator`."""
    return import_module(f"{__package__}.{name.replace('-', '_')}_annotator")


def _join_annotations(job: JobContext, annotator: Annotator, pairs: DataFrame) -> DataFrame:
    """Add `text_annotation` and `truth_annotation` to `pairs`."""
    stored = read_annotations(job, annotator, _SCORED_LAYERS).dropDuplicates(["text_hash"])
    annotations = job.cache_rows(stored.select("text_hash", F.struct(*_SCORED_LAYERS).alias("annotation")))
    for side in ("text", "truth"):
        renamed = annotations.withColumnRenamed("annotation", f"{side}_annotation")
        pairs = pairs.withColumn("text_hash", hash_text(side)).join(renamed, "text_hash", "inner")
    return pairs.drop("text_hash")


def _score_rows(rows: Iterator[Any]) -> Iterator[ScoredArticle]:
    """Score the rows of `_join_annotations`."""
    for row in rows:
        ocr, truth = Annotation(**row["text_annotation"]), Annotation(**row["truth_annotation"])
        counts = score_article(row["text"], row["truth"], ocr, truth)
        complete = ocr.complete and truth.complete
        yield ScoredArticle(row["article_id"], row["band"], row["similarity"], complete, counts)


def _generate_advice(annotator: Annotator, articles: Sequence[ScoredArticle]) -> Iterator[str]:
    yield from annotator.notes
    if missing := list_missing_layers(articles):
        yield f"to add what the model lacks ({', '.join(missing)}), {annotator.install_hint}"
    missing_types, other_types = compare_entity_types(articles)
    if missing_types and other_types:
        yield (
            f"the model found no {' or '.join(missing_types)}; for its {', '.join(other_types)}, "
            "see impact_metrics with metric = 'entity_f1_all' and the type in detail"
        )
    if incomplete_count := sum(not article.complete for article in articles):
        yield (
            f"the model skipped part of {incomplete_count:,} of the articles, as it does beyond its maxSentenceLength; "
            "see impact_articles.complete"
        )

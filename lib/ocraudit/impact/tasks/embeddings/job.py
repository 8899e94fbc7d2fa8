"""`impact embeddings`: load or train a base model, then fine-tune it on repeated samples of each group of bands."""

from collections.abc import Collection
from functools import partial
from importlib.metadata import version
from itertools import batched

from pyspark import Broadcast
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.core.settings import BaseSettings
from ocraudit.impact.common.control import derive_seeds, describe_effects
from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.common.job.samples import SEEDED_ORDER, StagedSample, select_articles, stage_samples
from ocraudit.impact.common.measures import Bands, ImpactResult, Measure, format_bands
from ocraudit.impact.tasks.embeddings.files import detect_format, read_base
from ocraudit.impact.tasks.embeddings.model import MIN_BASE_WORDS, BaseVectors, split_sentences, train_base
from ocraudit.impact.tasks.embeddings.repeats import (
    BAND_GROUPS,
    RepeatResult,
    build_unmeasured_rows,
    describe_shortage,
    run_repeat,
    summarize_repeats,
)
from ocraudit.impact.tasks.embeddings.settings import MIN_SAMPLE_SIZE, EmbeddingsOptions
from ocraudit.runtime.tasks import map_items

type _Context = ImpactContext[EmbeddingsOptions]

_BASE_STRATUM = "base"
_STRATUM_SIZE_FACTOR = 5
"""The base's training text, and the text that a group's samples are drawn from, are limited to this × `max_words`."""
_NO_BASE_NOTE = (
    f"the truth set aside for the base has under {MIN_BASE_WORDS} words that recur; "
    "give --base, or raise --base-share"
)


def validate_options(settings: BaseSettings, options: EmbeddingsOptions) -> None:
    if options.base:
        detect_format(options.base, options.trust_base)


def measure_impact(context: _Context) -> ImpactResult:
    options = context.options
    with context.job.run.time_step("Choosing articles"):
        scores, languages, advice = select_articles(context, options.language)
        scores = _assign_strata(scores, 0 if options.base else options.base_share)
        strata = [_BASE_STRATUM, *map(format_bands, BAND_GROUPS)]
        staged = stage_samples(context, scores, strata, _STRATUM_SIZE_FACTOR * options.max_words)
    groups = {bands: staged[format_bands(bands)] for bands in BAND_GROUPS}
    min_size = options.sample_size or MIN_SAMPLE_SIZE
    notes = {
        bands: describe_shortage(bands, group.article_count, group.truth_word_count, min_size)
        for bands, group in groups.items()
    }
    usable_groups = {bands: group for bands, group in groups.items() if not notes[bands]}

    results: dict[Bands, list[Measure]] = {}
    if usable_groups and (base := _load_or_train_base(context, staged[_BASE_STRATUM])):
        size = _compute_sample_size(usable_groups.values(), options)
        results = _run_repeats(context, base, usable_groups, size)
        advice = [f"Each sample has {size:,} articles, and the base {len(base.words):,} words", *advice]
    measures: list[Measure] = []
    for bands, group in groups.items():
        note = notes[bands] or _NO_BASE_NOTE
        measures += results.get(bands) or build_unmeasured_rows(bands, group.article_count, note)
    origin = options.base or f"a base from {staged[_BASE_STRATUM].article_count:,} articles' truth"
    model = f"version {version('gensim')}, skip-gram, {origin}, {options.epochs} epochs, {options.repeats} repeats"
    advice = describe_effects(measures, ("jaccard", "10")) + advice
    return ImpactResult("gensim", ", ".join([model, *languages]), measures, advice)


def _assign_strata(scores: DataFrame, base_share: float) -> DataFrame:
    """Add `stratum`: "base" for `base_share` of each group of bands, and the group's label for the rest."""
    good, poor = BAND_GROUPS
    label = F.when(F.col("band").isin(*good), format_bands(good)).otherwise(format_bands(poor))
    window = Window.partitionBy("stratum")
    position = F.row_number().over(window.orderBy(*SEEDED_ORDER))
    is_base = position <= F.round(F.count("*").over(window) * base_share)
    stratum = F.when(is_base, _BASE_STRATUM).otherwise(F.col("stratum"))
    return scores.withColumn("stratum", label).withColumn("stratum", stratum)


def _load_or_train_base(context: _Context, sample: StagedSample) -> BaseVectors | None:
    job, options = context.job, context.options
    if options.base:
        with job.run.time_step("Reading the base"):
            return read_base(options.base, options.trust_base)
    if not sample.article_count:
        return None
    with job.run.time_step("Training the base"):
        return map_items(job.spark, derive_seeds(context.seed, 1), partial(_train_staged_base, sample))[0]


def _train_staged_base(sample: StagedSample, seed: int) -> BaseVectors | None:
    return train_base(split_sentences(*sample.read_columns("truth")), seed)


def _compute_sample_size(groups: Collection[StagedSample], options: EmbeddingsOptions) -> int:
    """One size for all `groups`: `sample_size` or the smallest group's, limited to `max_words` on average."""
    max_size = min(options.max_words * group.article_count // group.truth_word_count for group in groups)
    return max(min(options.sample_size or min(group.article_count for group in groups), max_size), 1)


def _run_repeats(
    context: _Context, base: BaseVectors, groups: dict[Bands, StagedSample], size: int
) -> dict[Bands, list[Measure]]:
    job, options = context.job, context.options
    requests = [
        (group, derive_seeds(context.seed, 3, bands[0], repeat_index))
        for bands, group in groups.items()
        for repeat_index in range(options.repeats)
    ]
    broadcast = job.spark.sparkContext.broadcast(base)
    try:
        with job.run.time_step("Fine-tuning"):
            run_request = partial(_run_staged_repeat, broadcast, size, options.epochs)
            results = map_items(job.spark, requests, run_request)
    finally:
        broadcast.destroy()
    return {
        bands: summarize_repeats(bands, repeats, size, groups[bands].article_count)
        for bands, repeats in zip(groups, batched(results, options.repeats, strict=True), strict=True)
    }


def _run_staged_repeat(
    base: Broadcast[BaseVectors], size: int, epochs: int, request: tuple[StagedSample, list[int]]
) -> RepeatResult:
    group, seeds = request
    truth, ocr = group.read_columns("truth", "text")
    return run_repeat(base.value, truth, ocr, size, epochs, seeds)

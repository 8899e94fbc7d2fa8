"""`impact topics`: preprocess each band and side, fit each with every seed, and compare the fits."""

import io
import uuid
from collections.abc import Iterable
from functools import partial
from importlib.metadata import version
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ocraudit.core import storage
from ocraudit.impact.common.control import derive_seeds, describe_effects
from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.common.job.samples import StagedSample, select_articles, stage_samples
from ocraudit.impact.common.measures import ImpactResult
from ocraudit.impact.tasks.topics.band import (
    BandResult,
    SideFits,
    build_unmeasured_result,
    compare_fits,
    describe_article_shortage,
    describe_term_shortage,
)
from ocraudit.impact.tasks.topics.model import BagOfWords, LdaFit, fit_lda
from ocraudit.impact.tasks.topics.preprocessing import build_bag_of_words, list_missing_resources
from ocraudit.impact.tasks.topics.settings import TopicsOptions
from ocraudit.impact.tasks.topics.tables import IMPACT_TOPICS
from ocraudit.quality.bands import BANDS
from ocraudit.runtime.tasks import map_items

type _Context = ImpactContext[TopicsOptions]

_SIDE_COLUMNS = {"truth": "truth", "OCR": "text"}


class _StagedBag(NamedTuple):
    location: str
    term_count: int


def measure_impact(context: _Context) -> ImpactResult:
    options = context.options
    with context.job.run.time_step("Choosing articles"):
        scores, languages, language_advice = select_articles(context, options.language)
        scores = scores.withColumn("stratum", scores["band"].cast("string"))
        staged = stage_samples(context, scores, map(str, BANDS), options.max_words)
    samples = {band: staged[str(band)] for band in BANDS}
    results = _measure_bands(context, samples)
    rows = [row for result in results for row in result.topics]
    context.job.write_rows(IMPACT_TOPICS, rows)

    measures = [measure for result in results for measure in result.measures]
    advice = describe_effects(measures, ("cluster_agreement", None)) + language_advice
    advice += [
        f"Band {band}: {sample.article_count:,} of {sample.population_size:,} articles fit in --max-words"
        for band, sample in samples.items()
        if sample.article_count < sample.population_size
    ]
    for language in languages:
        if resources := list_missing_resources(language):
            advice.append(f"The clean-up has no {' or '.join(resources)} for '{language}'")
    if rows:
        advice.append('Matched topics: ocraudit sql "SELECT band, truth_words, ocr_words FROM impact_topics"')
    model = f"version {version('gensim')}, LDA, {options.topics} topics, {options.passes} passes, {options.seeds} seeds"
    return ImpactResult("gensim", ", ".join([model, *languages]), measures, advice)


def _measure_bands(context: _Context, samples: dict[int, StagedSample]) -> list[BandResult]:
    spark, run, options = context.job.spark, context.job.run, context.options
    directory = f"{run.warehouse.root}/{run.warehouse.staging_directory}"
    sizes = {band: sample.article_count for band, sample in samples.items()}
    notes = {band: describe_article_shortage(band, size, options.topics) for band, size in sizes.items()}
    # Largest first, so that no core starts a long fit when the others are nearly idle.
    bands = [band for band in samples if not notes[band]]
    bands.sort(key=lambda band: -samples[band].truth_word_count)

    with run.time_step("Cleaning the texts"):
        sides = list(product(bands, _SIDE_COLUMNS))
        inputs = [(samples[band], _SIDE_COLUMNS[side]) for band, side in sides]
        bags = dict(zip(sides, map_items(spark, inputs, partial(_stage_bag, directory)), strict=True))
    for (band, side), bag in bags.items():
        notes[band] = notes[band] or describe_term_shortage(band, side, bag.term_count, options.topics)
    bands = [band for band in bands if not notes[band]]

    with run.time_step("Fitting topics"):
        seeds = derive_seeds(context.seed, options.seeds)
        requests = [(bags[side].location, seed) for side in product(bands, _SIDE_COLUMNS) for seed in seeds]
        locations = map_items(spark, requests, partial(_stage_fit, directory, options))
        fits = dict(zip(requests, locations, strict=True))

    def list_files(band: int, side: str) -> list[str]:
        bag_location = bags[band, side].location
        return [bag_location, *(fits[bag_location, seed] for seed in seeds)]

    with run.time_step("Matching topics"):
        files = [(band, list_files(band, "truth"), list_files(band, "OCR")) for band in bands]
        results = dict(zip(bands, map_items(spark, files, _compare_staged_fits), strict=True))
    results |= {
        band: build_unmeasured_result(band, sizes[band], note) for band, note in notes.items() if note
    }
    return [results[band] for band in samples]


def _stage_bag(directory: str, side: tuple[StagedSample, str]) -> _StagedBag:
    sample, column = side
    bag = build_bag_of_words(*sample.read_columns(column, "language"))
    return _StagedBag(_save_arrays(directory, bag), len(bag.terms))


def _stage_fit(directory: str, options: TopicsOptions, request: tuple[str, int]) -> str:
    bag_location, seed = request
    bag = BagOfWords(*_load_arrays(bag_location))
    return _save_arrays(directory, fit_lda(bag, options.topics, options.passes, seed))


def _compare_staged_fits(files: tuple[int, list[str], list[str]]) -> BandResult:
    band, *sides = files
    truth, ocr = (
        SideFits(BagOfWords(*_load_arrays(bag)), [LdaFit(*_load_arrays(fit)) for fit in fits])
        for bag, *fits in sides
    )
    with threadpool_limits(1):
        return compare_fits(band, truth, ocr)


def _save_arrays(directory: str, arrays: Iterable[NDArray[Any]]) -> str:
    """Stage `arrays` for a later task, bypassing the driver. The file name is unique, so a retry is safe."""
    location, buffer = f"{directory}/{uuid.uuid4().hex}.npz", io.BytesIO()
    np.savez(buffer, *arrays)
    storage.write_bytes(location, buffer.getvalue())
    return location


def _load_arrays(location: str) -> list[NDArray[Any]]:
    return list(np.load(io.BytesIO(storage.read_bytes(location))).values())

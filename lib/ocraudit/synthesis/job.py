"""The degrade job: read, sample, calibrate, degrade and measure, publish."""

import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, TypedDict, cast

import pyarrow as pa
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

from ocraudit.core.storage import Location
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.inputs import Inputs
from ocraudit.noise import Channel
from ocraudit.noise.engine import Engine
from ocraudit.noise.levels import WER_TOLERANCE, Attempt, NoiseLevel, calibrate_levels
from ocraudit.runtime.compatibility import validate_session
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.tasks import create_task_range, map_items, map_partitions
from ocraudit.synthesis.channel import learn_channel
from ocraudit.synthesis.columns import build_pairs_table
from ocraudit.synthesis.corpus import StagedCorpus, StagedRow, draw_sample, read_corpus
from ocraudit.synthesis.destination import Destination
from ocraudit.synthesis.engines import create_engine
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.warehouse.runs import ProgressCallback, start_run
from ocraudit.warehouse.tables.metadata import RunRow

type _Plan = tuple[NoiseLevel, float]
"""A level, and the severity at which to generate it."""


class LevelResult(NamedTuple):
    """An item of `levels` in `runs.results` and in the output's manifest."""

    level: str
    target: float
    wer: float
    reached: bool
    severity: float
    word_errors: int


class _TaskRow(TypedDict):
    """A task's index, with the id resolution of one `row_index` of its chunk, or with nulls."""

    task: int
    row_index: int | None
    new_id: str | None
    copy: str | None


class _OutputFile(NamedTuple):
    """The pairs that a task generated from one chunk at one level."""

    task: int
    path: str
    article_count: int
    word_errors: int
    truth_words: int


def degrade(
    spark: SparkSession,
    inputs: Location | Iterable[Location],
    settings: SynthesisSettings | None = None,
    progress: ProgressCallback = lambda step: None,
) -> RunRow:
    """Write the inputs at each level in `settings.noise`. Returns the run's row of `runs`."""
    validate_session(spark)
    settings = settings or SynthesisSettings()
    sources, noise = Inputs.from_locations(inputs), settings.noise
    destination, engine = Destination.from_settings(settings, sources.ocr), create_engine(settings)
    with (
        start_run(
            "degrade", settings, progress, scope=destination.root, inputs=sources.get_roots("ocr")
        ) as run,
        destination.create_temporary_directory(),
    ):
        if engine is None:
            with run.time_step("Learning"):
                engine = Channel(learn_channel(spark, run.warehouse, str(noise.from_collection)))
        job = IngestContext(spark, run, {}, sources)
        try:
            with run.time_step("Reading"):
                corpus = read_corpus(job, settings, engine.effort.task_chars)
            attempts = _generate_levels(job, settings, corpus, engine, destination)
            copy_count = corpus.id_resolutions.where("copy IS NOT NULL").count()
        finally:
            job.release_cache()
        with run.time_step("Publishing"):
            run.row |= _build_run_counts(corpus, attempts[0]) | {"copies": copy_count}
            levels = [_build_level_result(attempt)._asdict() for attempt in attempts]
            run.row["results"] = json.dumps(
                {
                    "output": destination.root,
                    "levels": levels,
                    "first_rejects": corpus.staged.first_rejects,
                    "without_truth": corpus.staged.counts["without_truth"],
                }
            )
            metadata = {name: run.row.get(name) for name in ("run_id", "inputs", "articles", "words")}
            metadata |= {"engine": noise.engine, "seed": noise.seed, "levels": levels}
            paths_by_level = {
                attempt.level.name: [file.path for file in attempt.outputs if file.article_count]
                for attempt in attempts
            }
            channel_json = engine.model.to_json() if isinstance(engine, Channel) else None
            destination.publish_files(paths_by_level, metadata, channel_json)
    return run.row


def read_level_results(run: RunRow) -> list[LevelResult]:
    return [LevelResult(**level) for level in json.loads(run["results"] or "")["levels"]]


def list_run_notes(run: RunRow) -> list[str]:
    """Messages about the rejects and duplicates of a finished `run`, and about the targets that it missed."""
    count_columns = ("files_rejected", "records_rejected", "copies")
    counts = [f"{name.replace('_', ' ')}: {count:,}" for name in count_columns if (count := run.get(name))]
    results = json.loads(run["results"] or "")
    if count := results.get("without_truth"):
        counts.append(
            f"articles whose truth is empty, so that their OCR is used as the clean text: {count:,}"
        )
    missed_targets = [
        f"a WER of {level.target:.1%} is out of reach on this text: {level.level} has {level.wer:.1%}, "
        f"over {100 * WER_TOLERANCE:.0f} points away; try more text, another engine or another target"
        for level in read_level_results(run)
        if not level.reached
    ]
    return counts + results["first_rejects"] + missed_targets


def _generate_levels(
    job: JobContext, settings: SynthesisSettings, corpus: StagedCorpus, engine: Engine, output: Destination
) -> list[Attempt[_OutputFile]]:
    spark, seed = job.spark, settings.noise.seed
    levels = [NoiseLevel(engine, target, seed, settings.scoring) for target in settings.noise.wer]
    with job.run.time_step("Sampling"):
        sample = draw_sample(job, corpus, engine.effort.scale_to_corpus(corpus.staged.counts["words"]), seed)
        engine.check([excerpt.text for excerpt in sample])
    shared = spark.sparkContext.broadcast(sample)

    def calibrate_severities(targets: Sequence[tuple[NoiseLevel, float]]) -> list[tuple[float, float]]:
        with job.run.time_step("Calibrating"):
            return map_items(spark, targets, lambda pair: pair[0].calibrate_severity(shared.value, pair[1]))

    def run_plans(plans: Sequence[_Plan]) -> list[Attempt[_OutputFile]]:
        with job.run.time_step("Degrading"):
            return _degrade_corpus(job, corpus, output, plans)

    try:
        return calibrate_levels(levels, calibrate_severities, run_plans)
    finally:
        shared.unpersist()


def _degrade_corpus(
    job: JobContext, corpus: StagedCorpus, destination: Destination, plans: Sequence[_Plan]
) -> list[Attempt[_OutputFile]]:
    """Run one task for each chunk and plan. Only the id resolutions are shuffled, never the text."""
    warehouse, chunk_paths, schema = job.warehouse, corpus.staged.chunk_paths, corpus.schema

    def degrade_chunks(rows: Iterator[_TaskRow]) -> Iterator[_OutputFile]:
        for task, task_rows in itertools.groupby(rows, itemgetter("task")):
            chunk_index, plan_index = divmod(task, len(plans))
            articles = warehouse.read_data_file(chunk_paths[chunk_index]).to_pylist()
            pairs, *counts = _degrade_articles(articles, task_rows, plans[plan_index], schema)
            yield _OutputFile(task, destination.write_temporary_file(pairs), len(pairs), *counts)

    task_count = len(chunk_paths) * len(plans)
    resolutions = corpus.id_resolutions.withColumn("plan", F.explode(F.lit(list(range(len(plans)))))).select(
        (F.col("file_index") * len(plans) + F.col("plan")).alias("task"), "row_index", "new_id", "copy"
    )
    tasks = create_task_range(job.spark, task_count).coalesce(1).select(F.col("id").cast("int").alias("task"))
    rows = tasks.unionByName(resolutions, allowMissingColumns=True).repartitionById(task_count, "task")
    all_files = sorted(map_partitions(rows, degrade_chunks))
    attempts = []
    for index, plan in enumerate(plans):
        files = all_files[index :: len(plans)]
        word_errors = sum(file.word_errors for file in files)
        attempts.append(Attempt(*plan, word_errors, sum(file.truth_words for file in files), files))
    return attempts


def _degrade_articles(
    articles: list[StagedRow], task_rows: Iterable[_TaskRow], plan: _Plan, schema: pa.Schema
) -> tuple[pa.Table, int, int]:
    """The pairs of the `articles` that are not duplicates, with their total word errors and truth words."""
    (level, severity), resolutions = plan, {row["row_index"]: row for row in task_rows}
    pairs, word_errors, truth_words = [], 0, 0
    for index, article in enumerate(articles):
        resolution = resolutions.get(index)
        if resolution and resolution["copy"]:
            continue
        document = (resolution and resolution["new_id"]) or article["article_id"]
        text, error_count, word_count = level.degrade_document(document, article["truth"] or "", severity)
        # The id includes the level, so that it is unique in an audit of all the levels together.
        pairs.append({**article, "id": f"{level.name}:{document}", "document": document, "text": text})
        word_errors, truth_words = word_errors + error_count, truth_words + word_count
    return build_pairs_table(pairs, schema), word_errors, truth_words


def _build_run_counts(corpus: StagedCorpus, attempt: Attempt[_OutputFile]) -> RunRow:
    counts = {name: corpus.staged.counts[name] for name in ("files_read", "files_rejected", "files_not_text")}
    counts["files_found"] = sum(counts.values())
    counts |= {name: corpus.staged.counts[name] for name in ("archives", "records_rejected")}
    article_count = sum(file.article_count for file in attempt.outputs)
    return cast(RunRow, counts) | {"articles": article_count, "words": attempt.truth_words}


def _build_level_result(attempt: Attempt[_OutputFile]) -> LevelResult:
    name, target = attempt.level.name, attempt.level.target_wer
    return LevelResult(
        name, target, attempt.wer, attempt.is_within_tolerance, attempt.severity, attempt.word_errors
    )

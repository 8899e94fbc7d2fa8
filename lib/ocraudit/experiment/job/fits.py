"""Running the grid's fits, one Spark task each, and storing each result as it arrives."""

import hashlib
import json
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import asdict
from functools import partial
from itertools import product
from timeit import timeit
from typing import NamedTuple, TypedDict

import pyarrow.fs as pafs
from pyspark import Broadcast, inheritable_thread_target
from pyspark.sql import SparkSession

from ocraudit.core import storage
from ocraudit.experiment.design import Design
from ocraudit.experiment.job.corpora import LevelCorpus
from ocraudit.experiment.tables import EXPERIMENT_FOLDS, EXPERIMENT_TOPICS, ExperimentTopicRow
from ocraudit.runtime.tasks import map_items
from ocraudit.topics import Corpus
from ocraudit.topics.evaluation import Fold, evaluate
from ocraudit.warehouse.runs import Run, get_package_versions

type BroadcastCorpora = dict[str, Broadcast[Corpus]]

_COMMIT_INTERVAL_SECONDS = 15
_PROBE_SWEEPS = 20


class Fit(NamedTuple):
    fit: str
    """A hash of every input to its result."""
    level: str
    wer: float | None
    model: str
    selector: str
    round: int


class _FitResult(TypedDict):
    """The nested items of a task's staged JSON. Its other items are columns of `experiment_folds`."""

    metrics: dict[str, float]
    topics: list[ExperimentTopicRow]


def build_grid(design: Design, corpora: Sequence[LevelCorpus]) -> list[Fit]:
    """The fits in round order, so that an interrupted run leaves complete rounds."""
    fits, version = [], get_package_versions()["ocraudit"]
    cells = product(range(design.rounds), corpora, design.selectors, design.models)
    for round_, level, selector, model in cells:
        # Only TOT and TONPT use time_weight, so changing it invalidates no other fit.
        fitting = design.fitting.model_dump(exclude=None if model in ("tot", "tonpt") else {"time_weight"})
        inputs = design.name, design.seed, fitting, version, level.name, level.content_digest
        key = hashlib.sha1(repr((inputs, model, selector, round_)).encode()).hexdigest()[:20]
        fits.append(Fit(key, level.name, level.wer, model, selector, round_))
    return fits


def _evaluate_fit(design: Design, broadcasts: BroadcastCorpora, fit: Fit, **overrides: int) -> Fold:
    arguments = design.fitting.model_dump() | overrides | {"seed": design.seed}
    return evaluate(broadcasts[fit.level].value, fit.model, fit.selector, fit.round, **arguments)


def estimate_fit_seconds(
    spark: SparkSession, design: Design, broadcasts: BroadcastCorpora, fits: Sequence[Fit]
) -> float:
    """The wall time of `fits`, extrapolated from a few sweeps of each model and selector at the middle level."""
    levels = list(dict.fromkeys(fit.level for fit in fits))
    probes = {(fit.model, fit.selector): fit._replace(level=levels[len(levels) // 2]) for fit in fits}
    probe_seconds = map_items(spark, list(probes.values()), partial(_extrapolate_seconds, design, broadcasts))
    seconds = dict(zip(probes, probe_seconds, strict=True))
    costs = [seconds[fit.model, fit.selector] for fit in fits]
    return max(sum(costs) / spark.sparkContext.defaultParallelism, *costs)


def _extrapolate_seconds(design: Design, broadcasts: BroadcastCorpora, fit: Fit) -> float:
    def time_sweeps(sweeps: int) -> float:
        return timeit(lambda: _evaluate_fit(design, broadcasts, fit, sweeps=sweeps), number=1)

    sweeps = design.fitting.sweeps
    if sweeps <= _PROBE_SWEEPS:
        return min(time_sweeps(sweeps), time_sweeps(sweeps))
    # The first call may compile. The first sweeps are the slowest, so the rate comes from the later ones.
    half = _PROBE_SWEEPS // 2
    half_seconds, full_seconds = min(time_sweeps(half), time_sweeps(half)), time_sweeps(_PROBE_SWEEPS)
    return full_seconds + max(full_seconds - half_seconds, 0) / half * (sweeps - _PROBE_SWEEPS)


def run_fits(
    spark: SparkSession, run: Run, design: Design, broadcasts: BroadcastCorpora, fits: Sequence[Fit]
) -> None:
    """Tasks write their results to the staging directory, and the driver commits them periodically."""
    directory = f"{run.warehouse.root}/{run.warehouse.staging_directory}/fits"
    run_fit = partial(_run_fit, design, broadcasts, directory)
    job = inheritable_thread_target(spark)(lambda: map_items(spark, fits, run_fit))
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(job)
        committed: set[str] = set()
        try:
            while not wait([future], _COMMIT_INTERVAL_SECONDS).done:
                _commit_results(run, design, _read_new_results(directory, committed))
            future.result()
        except KeyboardInterrupt:
            spark.sparkContext.cancelAllJobs()
            raise
        finally:
            _commit_results(run, design, _read_new_results(directory, committed))


def _run_fit(design: Design, broadcasts: BroadcastCorpora, directory: str, fit: Fit) -> None:
    start = time.perf_counter()
    fold = _evaluate_fit(design, broadcasts, fit)
    result = fit._asdict() | asdict(fold) | {"seconds": time.perf_counter() - start}
    storage.write_bytes_atomically(f"{directory}/{fit.fit}", json.dumps(result).encode())


def _read_new_results(directory: str, seen_names: set[str]) -> Iterator[_FitResult]:
    filesystem, path = storage.open_filesystem(directory)
    for info in filesystem.get_file_info(pafs.FileSelector(path, allow_not_found=True)):
        # A hidden file is a result that is still being written.
        if info.base_name not in seen_names and not info.base_name.startswith("."):
            seen_names.add(info.base_name)
            yield json.loads(storage.read_bytes(f"{directory}/{info.base_name}"))


def _commit_results(run: Run, design: Design, results: Iterator[_FitResult]) -> None:
    run_keys = {"run_id": run.id, "fitted_by": run.id, "experiment": design.name}
    topic_rows, fold_rows = [], []
    for result in results:
        values = {**result, **run_keys}
        for index, topic in enumerate(result["topics"]):
            topic_rows.append(EXPERIMENT_TOPICS.select_columns({**values, **topic, "topic": index}))
        # A fit with no metric, as when its selector keeps no word, still gets a row and is not run again.
        for metric, value in result["metrics"].items() or [(None, None)]:
            fold_rows.append(EXPERIMENT_FOLDS.select_columns({**values, "metric": metric, "value": value}))
    if fold_rows:
        run.warehouse.append_rows(EXPERIMENT_TOPICS, EXPERIMENT_TOPICS.build(topic_rows))
        run.warehouse.append_rows(EXPERIMENT_FOLDS, EXPERIMENT_FOLDS.build(fold_rows))

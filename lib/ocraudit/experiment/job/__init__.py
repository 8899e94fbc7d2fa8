"""The experiment job: generate the levels, run the missing fits, and summarize them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from timeit import timeit

from pyspark.sql import SparkSession

from ocraudit.experiment.design import Design
from ocraudit.experiment.job.corpora import LevelCorpus, read_corpora
from ocraudit.experiment.job.fits import Fit, build_grid, estimate_fit_seconds, run_fits
from ocraudit.experiment.job.levels import SynthesisSummary, SyntheticLevels, get_levels_directory
from ocraudit.experiment.summary import summarize_folds
from ocraudit.experiment.tables import (
    EXPERIMENT_FOLDS,
    EXPERIMENT_SUMMARY,
    ExperimentFoldRow,
    ExperimentSummaryRow,
)
from ocraudit.noise import Tesseract
from ocraudit.noise.settings import NoiseSettings
from ocraudit.runtime.compatibility import validate_session
from ocraudit.runtime.tasks import map_items
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.warehouse.runs import ProgressCallback, Run, start_run
from ocraudit.warehouse.store import Warehouse

_PROBE_WORDS = 150


@dataclass(frozen=True)
class Forecast:
    """The levels of a run, and the estimated time of its missing fits."""

    levels: list[LevelCorpus]
    fit_count: int
    missing_count: int
    seconds: float
    cores: int
    synthesis: SynthesisSummary
    degrading_seconds: float = 0
    """Tesseract's time, if it has yet to generate the levels. The other fields then use the channel's noise."""


def experiment(
    spark: SparkSession,
    design: Design,
    settings: SynthesisSettings | None = None,
    progress: ProgressCallback = lambda step: None,
    go_ahead: Callable[[Forecast], bool] = lambda forecast: True,
) -> list[ExperimentSummaryRow]:
    """Run the fits of a grid that the warehouse lacks, and return its rows of `experiment_summary`.

    `go_ahead` is called once, with the `Forecast`. If it returns False, nothing is fitted.
    """
    validate_session(spark)
    settings = settings or SynthesisSettings()
    levels, synthesis, is_approved = design.levels, SynthesisSummary(), False
    if design.input:
        synthetic = SyntheticLevels(design, design.input, settings)
        levels, cached = synthetic.levels, synthetic.load_summary()
        if not cached and design.noise.engine == "tesseract":
            forecast = _forecast_tesseract(spark, design, synthetic.settings, progress)
            if not (is_approved := go_ahead(forecast)):
                return []
        synthesis = cached or synthetic.generate_levels(spark, progress)
    inputs = [level.input for level in levels]
    # The same scope as that of the `degrade` run that writes the levels.
    scope = get_levels_directory(Warehouse.create(settings.warehouse), design)
    with start_run("experiment", settings, progress, scope=scope, inputs=inputs, seed=design.seed) as run:
        run.row["results"] = design.model_dump_json()
        with run.time_step("Reading"):
            corpora = read_corpora(spark, levels, design, settings)
        fits = build_grid(design, corpora)
        reused = _read_reusable_folds(run, design, fits)
        reused_keys = {fold["fit"] for fold in reused}
        missing = [fit for fit in fits if fit.fit not in reused_keys]
        broadcasts = {level.name: spark.sparkContext.broadcast(level.corpus) for level in corpora}
        try:
            with run.time_step("Timing a few sweeps"):
                seconds = estimate_fit_seconds(spark, design, broadcasts, missing) if missing else 0
            cores = spark.sparkContext.defaultParallelism
            forecast = Forecast(corpora, len(fits), len(missing), seconds, cores, synthesis)
            if not (is_approved or go_ahead(forecast)):
                return []
            run.warehouse.append_rows(EXPERIMENT_FOLDS, EXPERIMENT_FOLDS.build(reused))
            with run.time_step("Fitting"):
                run_fits(spark, run, design, broadcasts, missing)
        finally:
            for corpus in broadcasts.values():
                corpus.unpersist()

        with run.time_step("Summarising"):
            folds = run.warehouse.read_rows(EXPERIMENT_FOLDS, run_id=run.id)
            cells = summarize_folds(folds, {level.name: level.wer for level in corpora}, design.seed)
            summary = [cell | {"run_id": run.id, "experiment": design.name} for cell in cells]
            run.warehouse.append_rows(EXPERIMENT_SUMMARY, EXPERIMENT_SUMMARY.build(summary))
    return summary


def _forecast_tesseract(
    spark: SparkSession, design: Design, settings: SynthesisSettings, progress: ProgressCallback
) -> Forecast:
    """Tesseract can take hours, so time the grid on the channel's noise, and Tesseract on one column."""
    overrides = {"name": f"{design.name} rehearsal", "noise": NoiseSettings(wer=design.noise.wer)}
    forecasts: list[Forecast] = []

    def record_and_cancel(forecast: Forecast) -> bool:
        forecasts.append(forecast)
        return False

    experiment(spark, design.model_copy(update=overrides), settings, progress, record_and_cancel)
    [forecast], engine = forecasts, Tesseract(settings.scoring.language, design.noise.font)
    clean = forecast.levels[0].corpus
    words = clean.vocabulary.take(clean.words[:_PROBE_WORDS]).to_pylist()
    misread_sample = partial(engine.misread, " ".join(words), 0.5, 0)
    [seconds] = map_items(spark, [misread_sample], partial(timeit, number=1))
    total_words = forecast.synthesis.words * (len(forecast.levels) - 1)
    return replace(forecast, degrading_seconds=seconds / max(len(words), 1) * total_words / forecast.cores)


def _read_reusable_folds(run: Run, design: Design, fits: list[Fit]) -> list[ExperimentFoldRow]:
    """The rows that earlier runs stored for `fits`, once each, as rows of `run`."""
    wers = {fit.fit: fit.wer for fit in fits}
    stored = run.warehouse.read_rows(EXPERIMENT_FOLDS, experiment=design.name)
    return [
        fold | {"run_id": run.id, "wer": wers[fold["fit"]]}
        for fold in stored
        if fold["fit"] in wers and fold["run_id"] == fold["fitted_by"]
    ]

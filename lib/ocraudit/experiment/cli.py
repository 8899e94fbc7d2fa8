"""`ocraudit experiment`."""

import sys
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product

from ocraudit.core.plural import format_count
from ocraudit.experiment.design import Design
from ocraudit.experiment.job import Forecast, experiment
from ocraudit.experiment.report import METRICS, MIN_TEST_ROUNDS, MODELS
from ocraudit.experiment.tables import ExperimentSummaryRow
from ocraudit.ingest.inputs import Inputs
from ocraudit.presentation.command import TEXT_SETTINGS, Command, add_common_flags, add_setting_flags
from ocraudit.presentation.console import escape_control_characters, print_summary, print_table
from ocraudit.runtime.command import start_spark_command
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.topics.significance import SIGNIFICANCE_LEVEL

type _Cells = list[ExperimentSummaryRow]

_HEADINGS = [metric.name for metric in METRICS.values()]
_MIN_STRICT_TEST_ROUNDS = 10


def add_experiment_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.toml", help="the grid; see conf/experiments")
    parser.add_argument("--dry-run", action="store_true", help="say how long it would take, and stop")
    add_setting_flags(parser, SynthesisSettings, "scoring.language", *TEXT_SETTINGS)
    add_common_flags(parser)


def run_experiment(arguments: Namespace, settings: SynthesisSettings) -> None:
    design = Design.read(arguments.file)
    Inputs.from_locations([design.input] if design.input else [level.input for level in design.levels])

    def confirm_forecast(forecast: Forecast) -> bool:
        stream = sys.stdout if arguments.dry_run else sys.stderr
        print(*_format_forecast(forecast), sep="\n", file=stream, flush=True)
        return not arguments.dry_run

    with start_spark_command(settings) as (spark, progress):
        summary = experiment(spark, design, settings, progress, confirm_forecast)
    if arguments.dry_run:
        return
    is_testable = design.rounds >= MIN_TEST_ROUNDS and len({cell["level"] for cell in summary}) > 1
    if is_testable and all(cell["wer"] is not None for cell in summary):
        print("The lowest word error rate from which each model is significantly worse than at first:\n")
        print_table(["selector", "model", *_HEADINGS], _format_lowest_worse(design, summary))
    else:
        print("Mean over rounds; * is significantly worse than the first level:\n")
        print_table(["selector", "model", "level", *_HEADINGS], _format_means(design, summary))
    print()
    for selector in sorted(set(design.selectors) - {cell["selector"] for cell in summary}):
        print(f"The selector {selector} kept no word.")
    if design.rounds < _MIN_STRICT_TEST_ROUNDS:
        print(
            f"A test needs {MIN_TEST_ROUNDS} rounds to reach p < 0.05; the top level alone, {_MIN_STRICT_TEST_ROUNDS}."
        )
    table_names = "experiment_summary, experiment_folds, experiment_topics"
    print_summary([("Results", f"in {settings.warehouse}: {table_names}")])


def _format_forecast(forecast: Forecast) -> Iterator[str]:
    for level in forecast.levels:
        wer = "no truth" if level.wer is None else f"WER {level.wer:.1%}"
        exclusions = "".join(f"; left out {count:,} {reason}" for reason, count in level.exclusions.items())
        sizes = f"{format_count(len(level.corpus), 'document')}, {format_count(level.corpus.tokens, 'token')}"
        if level.corpus.labels is not None:
            sizes += f", {format_count(int(level.corpus.labels.max()) + 1, 'label')}"
        yield escape_control_characters(f"{level.name}: {sizes}, {wer}{exclusions}")
    yield from map(escape_control_characters, forecast.synthesis.notes)
    if len({level.id_digest for level in forecast.levels}) > 1:
        yield "The levels hold different documents, so noise is not all that differs between them."
    if forecast.degrading_seconds:
        duration = _format_duration(forecast.degrading_seconds)
        yield f"Those are the channel's levels. Tesseract's come first: about {duration}."
    line = f"{forecast.missing_count:,} of {format_count(forecast.fit_count, 'fit')} to run"
    if forecast.missing_count:
        line += f": about {_format_duration(forecast.seconds)} on {format_count(forecast.cores, 'core')}"
    yield line


def _format_duration(seconds: float) -> str:
    if seconds > 5400:
        return f"{seconds / 3600:.1f} hours"
    return format_count(max(round(seconds / 60), 1), "minute")


def _group_by_variant(design: Design, summary: _Cells) -> Iterator[tuple[str, str, list[_Cells]]]:
    """(selector, model and prediction method, cells by metric). Mode and mean share one fit's topics."""
    for selector, model in product(design.selectors, design.models):
        cells: dict[str, _Cells] = defaultdict(list)
        for cell in summary:
            if (cell["selector"], cell["model"]) == (selector, model):
                cells[cell["metric"]].append(cell)
        has_modes = any(metric.endswith("_mode") for metric in cells)
        yield selector, MODELS[model] + " mean" * has_modes, [cells[metric] for metric in METRICS]
        if has_modes:
            mode_cells = [cells[f"{metric}_mode"] or cells[metric] for metric in METRICS]
            yield selector, f"{MODELS[model]} mode", mode_cells


def _format_lowest_worse(design: Design, summary: _Cells) -> Iterator[list[str]]:
    for selector, model, metrics in _group_by_variant(design, summary):
        wers = (_format_wer(cells[0]["lowest_worse_wer"]) if cells else "n/a" for cells in metrics)
        yield [selector, model, *wers]


def _format_wer(wer: float | None) -> str:
    return "-" if wer is None else f"{wer:.4f}"


def _format_means(design: Design, summary: _Cells) -> Iterator[list[str]]:
    for selector, model, metrics in _group_by_variant(design, summary):
        means = [{cell["level"]: _format_mean(cell) for cell in cells} for cells in metrics]
        for level in dict.fromkeys(chain(*means)):
            yield [selector, model, level, *(by_level.get(level, "n/a") for by_level in means)]


def _format_mean(cell: ExperimentSummaryRow) -> str:
    p_value = cell.get("p_value")
    return f"{cell['mean']:.4g}" + "*" * (p_value is not None and p_value < SIGNIFICANCE_LEVEL)


COMMANDS = {"experiment": Command(add_experiment_arguments, run_experiment)}

"""`ocraudit impact`, with a subcommand for each registered task."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ocraudit.impact.common.measures import Bands, ImpactResult, Measure, Value, format_bands
from ocraudit.impact.common.task import Use
from ocraudit.impact.job import impact, validate_task
from ocraudit.impact.registry import TASKS
from ocraudit.impact.settings import ImpactSettings
from ocraudit.presentation.command import Command, add_common_flags, add_setting_flags
from ocraudit.presentation.console import label_lines, print_summary, print_table
from ocraudit.quality.bands import BANDS
from ocraudit.runtime.command import start_spark_command


def add_impact_arguments(parser: ArgumentParser) -> None:
    subparsers = parser.add_subparsers(dest="task", required=True, metavar="TASK")
    for task in TASKS.values():
        summary = f"what the OCR does to {task.subject}"
        subparser = subparsers.add_parser(task.name, help=summary, description=f"Measure {summary}.")
        keys = [f"impact.{task.name}.{name}" for name in task.options_type.model_fields]
        add_setting_flags(
            subparser, ImpactSettings, "collection", "impact.seed", *keys, *task.shared_settings
        )
        add_common_flags(subparser)


def run_impact(arguments: Namespace, settings: ImpactSettings) -> None:
    task = TASKS[arguments.task]
    validate_task(task.name, settings)
    with start_spark_command(settings) as (spark, progress):
        result = impact(spark, task.name, settings, progress)

    by_use = {use: _select_measures(result, use) for use in task.uses}
    measures = [measure for by_bands in by_use.values() for measure in by_bands.values()]
    columns = sorted({measure.bands for measure in measures}, key=lambda bands: (len(bands), bands))
    headers = ["all bands" if bands == BANDS else f"band {format_bands(bands)}" for bands in columns]
    print_table(["", *headers], (row for use in by_use for row in _format_rows(use, by_use[use], columns)))
    print()
    notes = dict.fromkeys(measure.note for measure in measures if measure.note)
    query = f"ocraudit sql \"FROM impact_metrics WHERE task = '{task.name}'\""
    print_summary(
        [
            ("Engine", f"{result.engine}, {result.model}; 90% intervals in brackets"),
            *label_lines("Note", [*notes, *result.advice]),
            ("Results", f"in {settings.warehouse}; try: {query}"),
        ]
    )


def _select_measures(result: ImpactResult, use: Use) -> dict[Bands, Measure]:
    return {measure.bands: measure for measure in result.measures if measure.key == (use.metric, use.detail)}


def _format_rows(use: Use, by_bands: dict[Bands, Measure], columns: list[Bands]) -> Iterator[list[str]]:
    measures = [by_bands.get(bands, Measure(bands, use.metric)) for bands in columns]
    yield [use.meaning, *(_format_value(measure.ocr) for measure in measures)]
    if any(measure.control.value is not None for measure in measures):
        yield ["the same with no OCR errors", *(_format_value(measure.control) for measure in measures)]


def _format_value(value: Value) -> str:
    if value.value is None:
        return "not measured"
    return f"{value.value:.2f}" + ("" if value.low is None else f" ({value.low:.2f}-{value.high:.2f})")


COMMANDS = {"impact": Command(add_impact_arguments, run_impact)} | {
    name: command for task in TASKS.values() for name, command in task.commands.items()
}

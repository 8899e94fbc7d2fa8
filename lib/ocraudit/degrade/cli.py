"""`ocraudit degrade`."""

import shlex
import sys
from argparse import ArgumentParser, Namespace

from ocraudit.ingest.inputs import Inputs
from ocraudit.noise.settings import NoiseSettings
from ocraudit.presentation.command import (
    TEXT_SETTINGS,
    Command,
    add_common_flags,
    add_input_flags,
    add_setting_flags,
)
from ocraudit.presentation.console import escape_control_characters, print_table
from ocraudit.runtime.command import start_spark_command
from ocraudit.synthesis.destination import Destination
from ocraudit.synthesis.engines import create_engine
from ocraudit.synthesis.job import degrade, list_run_notes, read_level_results
from ocraudit.synthesis.settings import SynthesisSettings


def add_degrade_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="anything that audit reads")
    add_setting_flags(parser, SynthesisSettings, *(f"noise.{name}" for name in NoiseSettings.model_fields))
    add_setting_flags(parser, SynthesisSettings, "scoring.language", *TEXT_SETTINGS)
    add_input_flags(parser, "text")
    add_common_flags(parser)


def run_degrade(arguments: Namespace, settings: SynthesisSettings) -> None:
    # Reject a missing input, an unusable output directory or a missing Tesseract before Spark starts.
    Destination.from_settings(settings, Inputs.from_locations(arguments.inputs).ocr)
    create_engine(settings)
    with start_spark_command(settings) as (spark, progress):
        run = degrade(spark, arguments.inputs, settings, progress)
    levels, totals = read_level_results(run), (run["articles"], run["words"])
    print_table(
        ("level", "target WER", "measured WER", "severity", "articles", "words"),
        ((level.level, level.target, level.wer, level.severity, *totals) for level in levels),
    )
    example = shlex.quote(f"{settings.noise.output.rstrip('/')}/{levels[-1].level}")
    print(escape_control_characters(f"Pairs are in {settings.noise.output}; try: ocraudit audit {example}"))
    for note in list_run_notes(run):
        print(f"ocraudit: {escape_control_characters(note)}", file=sys.stderr)


COMMANDS = {"degrade": Command(add_degrade_arguments, run_degrade)}

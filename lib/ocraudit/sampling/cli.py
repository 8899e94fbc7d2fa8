"""`ocraudit sample` and `ocraudit calibrate`."""

import shlex
from argparse import ArgumentParser, Namespace

from ocraudit.core.plural import format_count
from ocraudit.core.settings import BaseSettings
from ocraudit.presentation.command import Command, add_common_flags, add_setting_flags
from ocraudit.presentation.console import print_summary, print_table
from ocraudit.runtime.progress import show_progress
from ocraudit.sampling.calibration import calibrate_collection
from ocraudit.sampling.sample import draw_sample


def add_sample_arguments(parser: ArgumentParser) -> None:
    add_setting_flags(parser, BaseSettings, "collection")
    parser.add_argument(
        "--size", type=int, default=100, metavar="N", help="articles to draw (default: %(default)s)"
    )
    parser.add_argument(
        "--output", default="sample", metavar="DIR", help="for the files (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")
    add_common_flags(parser)


def run_sample(arguments: Namespace, settings: BaseSettings) -> None:
    with show_progress(settings.progress) as display:
        sample = draw_sample(settings, arguments.size, arguments.seed, arguments.output, display.show_step)
    pending_count = sum(row["file"] is not None for row in sample.rows)
    population = format_count(sample.population, "article")
    lines = [
        ("Drawn", f"{len(sample.rows):,} of {population}, by {', '.join(sample.stratified_by)}"),
        ("Expect", f"the mean similarity to within ±{sample.margin:.4f} (90% interval)"),
    ]
    if truth_count := len(sample.rows) - pending_count:
        lines.append(("Done", f"{truth_count:,} of them have truth already"))
    if pending_count:
        counts = f"{format_count(pending_count, 'file')}, {format_count(sample.words_to_check, 'word')}"
        existing_count = pending_count - sample.files_written
        note = f"; {existing_count:,} were there already" if existing_count else ""
        lines.append(("To correct", f"{counts}, in {arguments.output}{note}"))
    truth_flag = f" with --truth {shlex.quote(arguments.output)}" if pending_count else ""
    lines.append(("Then", f"run the audit again{truth_flag}"))
    print_summary(lines)


_PRINTED_COLUMNS = ("language", "articles", "mae_before", "mae_after", "coverage_before", "coverage_after")


def add_calibrate_arguments(parser: ArgumentParser) -> None:
    add_setting_flags(parser, BaseSettings, "collection")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")
    add_common_flags(parser)


def run_calibrate(arguments: Namespace, settings: BaseSettings) -> None:
    with show_progress(settings.progress) as display:
        rows = calibrate_collection(settings, arguments.seed, display.show_step)
    print_table(_PRINTED_COLUMNS, (list(map(row.get, _PRINTED_COLUMNS)) for row in rows))
    print("\nThe figures after are cross-validated; coverage is that of the 90% interval.")
    for row in rows:
        accepted = f"model {row.get('model_id')} is better and is kept; the next audit rescores with it"
        rejected = row.get("note", "the refit is no better, so nothing changes")
        print(f"{row['language']}: {accepted if row['kept'] else rejected}")


COMMANDS = {
    "sample": Command(add_sample_arguments, run_sample),
    "calibrate": Command(add_calibrate_arguments, run_calibrate),
}

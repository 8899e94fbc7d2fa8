"""`ocraudit audit`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import cast

from duckdb import DuckDBPyConnection

from ocraudit.audit.input_notes import describe_missing_metadata, describe_shared_ids
from ocraudit.audit.job import audit
from ocraudit.audit.job.supersession import DELIVERY_PATTERN
from ocraudit.audit.reject_summary import SCOPE_CONDITION, RejectGroup, format_rejects, group_rejects
from ocraudit.audit.remove_command import add_remove_arguments, run_remove
from ocraudit.audit.settings import AuditSettings
from ocraudit.core.errors import GateError, InputError, OcrauditError
from ocraudit.core.plural import format_count
from ocraudit.ingest.inputs import Inputs
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.reader import MAX_PRINTED_REJECTS
from ocraudit.presentation.command import (
    TEXT_SETTINGS,
    Command,
    add_common_flags,
    add_input_flags,
    add_setting_flags,
)
from ocraudit.presentation.console import label_lines, print_summary, to_json
from ocraudit.quality.bands import BANDS
from ocraudit.quality.estimator import load_default_models
from ocraudit.quality.sampling import MIN_RETURNED_SHARE
from ocraudit.runtime.command import start_spark_command
from ocraudit.warehouse.calibrations import load_calibrated_models
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import QUALITY_SUMMARY, RUNS, SHARED_CATALOG
from ocraudit.warehouse.tables.metadata import RunRow
from ocraudit.warehouse.tables.metrics import QualitySummaryRow

_CAVEATS = {
    "incomplete": "left out of the summary because a page is missing",
    "blank": "with no OCR text",
    "duplicate_id": "given a suffix because the id was taken",
    "wrong_language": "not in the stated language, so not estimated; see --language",
    "reading_order": "likely in another reading order than the truth",
    "partial_truth": "with truth for only a part",
    "uncorrected_truth": "whose truth may be the uncorrected OCR",
}


def add_audit_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="files, directories or archives")
    parser.add_argument("--truth", metavar="PATH", help="ground truth, paired by id or by file name")
    add_setting_flags(parser, AuditSettings, "collection", "scoring.language", *TEXT_SETTINGS)
    add_input_flags(parser, "id", "text")
    add_setting_flags(
        parser, AuditSettings, "prune", "supersede", "gates.max_rejects", "gates.min_similarity"
    )
    parser.add_argument("--json", action="store_true", help="print the run's summary as JSON")
    add_common_flags(parser)


def run_audit(arguments: Namespace, settings: AuditSettings) -> None:
    # Validate the paths and settings first, since Spark takes seconds to start.
    Inputs.from_locations(arguments.inputs, arguments.truth)
    ProcessingConfig.from_settings(settings).create_scorer({})
    with start_spark_command(settings) as (spark, progress):
        run = audit(spark, arguments.inputs, arguments.truth, settings, progress)
    try:
        _print_results(run, settings, arguments.json)
    except (OcrauditError, OSError) as error:
        # Nothing that follows the audit may hide exit code 3.
        if not run["gates_failed"]:
            raise
        print(f"ocraudit: {error}", file=sys.stderr)
    if run["gates_failed"]:
        raise GateError(f"a gate failed: {'; '.join(run['gates_failed'])}")


def _print_results(run: RunRow, settings: AuditSettings, as_json: bool) -> None:
    warehouse = open_snapshot(Warehouse.open(settings.warehouse))
    connection = open_connection(warehouse, SHARED_CATALOG)
    groups = group_rejects(connection, run)
    rejects = [f"{group.source}: {group.reason}" for group in groups if group.source][:MAX_PRINTED_REJECTS]
    if not run["articles"] and not run["copies"] and not run["superseded"] and not settings.prune:
        no_ocr = f"none of {format_count(run['files_found'] or 0, 'file')} holds OCR in a known format"
        raise InputError(f"nothing could be read: {rejects[0] if rejects else no_ocr}")

    summaries = warehouse.read_rows(QUALITY_SUMMARY, run_id=run["run_id"], level="collection")
    summary = summaries[0] if summaries else QualitySummaryRow()
    notes = list(_list_notes(summary, run, warehouse, connection))
    notes += describe_missing_metadata(connection, run, settings.reading)
    if settings.supersede:
        notes.insert(0, _describe_superseded(connection, run))
    if as_json:
        output = {name: run.get(name) for name in RUNS.schema.names}
        output |= {name: json.loads(str(output[name])) for name in ("timings", "settings", "versions")}
        output |= {"quality": summary or None, "first_rejects": rejects, "notes": notes}
        output["reject_groups"] = [group._asdict() for group in groups]
        print(to_json(output), flush=True)
    else:
        lines = [*_format_counts(run, groups), *_format_quality(summary), *label_lines("Note", notes)]
        hint = f"open {settings.warehouse}/report.html, or try: ocraudit sql 'FROM worst_titles'"
        print_summary([*lines, ("Results", hint)])


def _format_counts(run: RunRow, groups: list[RejectGroup]) -> Iterator[tuple[str, str]]:
    change = "; nothing had changed" if not run["batches_written"] and run["batches_kept"] else ""
    if removed_count := run.get("files_removed"):
        change = f"; {format_count(removed_count, 'missing file')} removed from the tables"
    articles, words = format_count(run["articles"], "article"), format_count(run["words"], "word")
    yield "Read", f"{articles} and {words} from {format_count(run['files_read'], 'file')}{change}"
    yield from label_lines("Set aside", format_rejects(groups, run))


def _format_quality(summary: QualitySummaryRow) -> Iterator[tuple[str, str]]:
    if not summary:
        return
    rate = summary["dictionary_rate_micro"]
    suffix = "" if rate is None else f", {rate:.1%} of words in the dictionary"
    yield "Collection", f"{summary['collection']}: {format_count(summary['articles'], 'article')}{suffix}"
    if summary["estimated_by"]:
        basis = f", corrected by a sample of {summary['sampled']:,}" if summary["sampled"] else ""
        interval = f"90% interval {summary['estimated_low']:.3f} to {summary['estimated_high']:.3f}"
        yield "Estimated", f"similarity {summary['estimated_similarity']:.3f} ({interval}){basis}"
        yield "", _format_band_shares(summary, "estimated_band")
    if count := summary["with_truth"]:
        rates = {"CER": summary["cer_micro"], "WER": summary["wer_micro"]}
        errors = "".join(f", {name} {rate:.1%}" for name, rate in rates.items() if rate is not None)
        yield "Measured", f"similarity {summary['similarity']:.3f}{errors} on the {count:,} with truth"
        yield "", _format_band_shares(summary, "band")


def _format_band_shares(summary: QualitySummaryRow, prefix: str) -> str:
    return "   ".join(f"band {band}: {summary.get(f'{prefix}_{band}'):.0%}" for band in BANDS)


def _list_notes(
    summary: QualitySummaryRow, run: RunRow, warehouse: Warehouse, connection: DuckDBPyConnection
) -> Iterator[str]:
    for column, caveat in _CAVEATS.items():
        if count := summary.get(column):
            yield f"{format_count(cast(int, count), 'article')} {caveat}"
    if summary.get("duplicate_id"):
        yield from describe_shared_ids(connection, run)
    if summary.get("duplicate_id") or run["copies"]:
        yield from _describe_redeliveries(connection, run["collection"])
    if (run.get("sample_returned") or 0) < (run.get("sample_drawn") or 0):
        yield (
            f"{run['sample_returned']:,} of the sample's {run['sample_drawn']:,} articles have truth; it counts "
            f"from {MIN_RETURNED_SHARE:.0%}. A file that needs no change must say 'checked: yes'"
        )
    models = {*load_default_models(), *load_calibrated_models(warehouse, run["collection"])}
    languages = connection.execute(
        "SELECT language, count(checked_words) > 0 FROM scores WHERE collection = $1 GROUP BY 1 ORDER BY 1",
        [run["collection"]],
    )
    hints = {True: "`ocraudit calibrate` can fit one", False: "nor a dictionary rate; see scoring.lexicons"}
    for language, has_lexicon in languages.fetchall():
        if language not in models:
            yield f"no model for language '{language}', so no estimates; {hints[has_lexicon]}"


def _describe_superseded(connection: DuckDBPyConnection, run: RunRow) -> str:
    """What the issues under the run's inputs have replaced, wherever it was delivered."""
    rows = connection.execute(
        f"""SELECT count(*), count(DISTINCT issue_id) FROM rejects
        WHERE collection = $collection AND kind = 'superseded' AND issue_id IN (
            SELECT issue_id FROM articles WHERE collection = $collection AND {SCOPE_CONDITION})""",
        {"collection": run["collection"], "roots": run["inputs"]},
    )
    [(article_count, issue_count)] = rows.fetchall()
    if not issue_count:
        return "no issue under these inputs supersedes an earlier delivery"
    articles = format_count(article_count, "earlier article")
    return f"{format_count(issue_count, 'issue')} superseded {articles}, listed in `rejects`"


def _describe_redeliveries(connection: DuckDBPyConnection, collection: str) -> Iterator[str]:
    """A note if the articles of an issue come from several deliveries."""
    rows = connection.execute(
        """SELECT issue_id, list_sort(list(DISTINCT coalesce(delivery, regexp_replace(source, $2, '')))) AS deliveries,
            count(*) OVER ()
        FROM articles WHERE collection = $1 AND issue_id IS NOT NULL AND publication IS NOT NULL AND date IS NOT NULL
        GROUP BY issue_id HAVING len(deliveries) > 1 ORDER BY issue_id LIMIT 1""",
        [collection, DELIVERY_PATTERN],
    )
    for issue_id, (first, second, *_), count in rows.fetchall():
        yield f"{format_count(count, 'issue')} delivered more than once, such as {issue_id} in {first} and {second}"
        yield "to keep one delivery, audit it alone with --supersede"


COMMANDS = {
    "audit": Command(add_audit_arguments, run_audit, updates_report=lambda arguments: True),
    "remove": Command(
        add_remove_arguments, run_remove, updates_report=lambda arguments: not arguments.dry_run
    ),
}

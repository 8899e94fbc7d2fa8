"""The audit job: list, plan, read, deduplicate, match truth, score and summarize, for one atomic commit."""

from collections.abc import Iterable
from typing import cast

from pyspark.sql import DataFrame, SparkSession

from ocraudit.audit import planner
from ocraudit.audit.gates import check_availability
from ocraudit.audit.job.amendments import build_amendments
from ocraudit.audit.job.commit import (
    build_batch_rows,
    is_any_article_removed,
    measure_overlaps,
)
from ocraudit.audit.job.context import KEY_COLUMNS, AuditContext
from ocraudit.audit.job.file_changes import FileChanges, compare_listing
from ocraudit.audit.job.gates import list_gate_failures
from ocraudit.audit.job.scoring import score_chunks
from ocraudit.audit.job.stored_truth import compare_truth
from ocraudit.audit.job.summary import write_rejects, write_summaries
from ocraudit.audit.job.supersession import ISSUE_COLUMNS, find_redelivered_batches, supersede_issues
from ocraudit.audit.settings import AuditSettings
from ocraudit.core.storage import Location
from ocraudit.ingest.inputs import Inputs, is_source_missing
from ocraudit.ingest.listing import list_files
from ocraudit.ingest.partitioner import partition_files
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.reader import read_articles
from ocraudit.ingest.truth_join import StagedTruth, read_truth
from ocraudit.runtime.compatibility import validate_session
from ocraudit.runtime.tasks import scan_data_files
from ocraudit.warehouse.calibrations import load_calibrated_models
from ocraudit.warehouse.history import list_finished_runs
from ocraudit.warehouse.runs import ProgressCallback, Run, get_lease_token, start_run
from ocraudit.warehouse.tables import ARTICLES
from ocraudit.warehouse.tables.metadata import COUNT_NAMES, RunRow

_TRUTH_COUNTS = (
    "truth_files_read",
    "truth_rejected",
    "truth_files_not_text",
    "truth_unpaired",
    "truth_unread_share",
)
_CHANGE_COUNTS = ("batches_written", "batches_kept", "files_removed", "truth_withdrawn")


def audit(
    spark: SparkSession,
    inputs: Location | Iterable[Location],
    truth: Location | None = None,
    settings: AuditSettings | None = None,
    progress: ProgressCallback = lambda step: None,
) -> RunRow:
    """Add the inputs to a collection, rebuilding only what has changed. Returns the run's row of `runs`."""
    validate_session(spark)
    settings = settings or AuditSettings()
    roots = Inputs.from_locations(inputs, truth)
    with start_run("audit", settings, progress, inputs=roots.get_roots("ocr"), truth=roots.truth) as run:
        earlier_runs = list_finished_runs(run.warehouse, run.collection, "audit")
        last_run = earlier_runs[-1] if earlier_runs else None
        models = load_calibrated_models(run.warehouse, run.collection)
        config = ProcessingConfig.from_settings(settings)
        job = AuditContext(
            spark, run, run.batch_manifest, roots.add_earlier_truth(earlier_runs), config, models
        )
        try:
            batches, failures = _update_batches(job, last_run, settings.supersede)
            reported_run_id = _adopt_unreported_run(run, earlier_runs)
            with run.time_step("Summarising"):
                write_summaries(job)
                run.row["gates_failed"] = failures + list_gate_failures(
                    job, settings.gates, batches, reported_run_id
                )
        finally:
            job.release_cache()
    return run.row


def _adopt_unreported_run(run: Run, earlier_runs: list[RunRow]) -> str:
    """Count as this run's work that of a predecessor that committed but was killed before it could report.

    Returns the id of the last audit that did report, or "".
    """
    last_run = earlier_runs[-1] if earlier_runs else RunRow(run_id="")
    was_killed = get_lease_token(last_run["run_id"]) in run.lease.abandoned_tokens
    if was_killed and (last_run["inputs"], last_run["truth"]) == (run.row["inputs"], run.row["truth"]):
        if not run.row["batches_written"]:
            run.row |= cast(RunRow, {name: last_run.get(name) for name in _CHANGE_COUNTS})
        earlier_runs = earlier_runs[:-1]
    return earlier_runs[-1]["run_id"] if earlier_runs else ""


def _update_batches(
    job: AuditContext, last_run: RunRow | None, supersede: bool
) -> tuple[frozenset[str], list[str]]:
    """Plan and execute the update. Returns the batches under the inputs afterwards, and what was unavailable."""
    run, truth, withdrawn_ids, unavailable_text_count = job.run, None, None, 0
    with run.time_step("Listing"):
        changes = compare_listing(job, list_files(job, "ocr"))
        truth_listing = list_files(job, "truth")
        tied_batches = changes.tied_batches | (find_redelivered_batches(job) if supersede else frozenset())
    truth_fingerprint = job.inputs.truth and f"{truth_listing.checksum:x}"
    listing = planner.ListingSummary(changes.file_counts, tied_batches, truth_fingerprint)
    fingerprint = job.config.compute_fingerprint(job.models)
    config = planner.PlanConfig(job.inputs, fingerprint, run.settings.prune, last_run)
    plan = planner.plan_audit(listing, job.batch_manifest, config)
    if changes.unchanged_files is not None:
        run.row["files_removed"] = planner.count_files(changes.file_counts, "removed")
    run.row["files_unavailable"] = unavailable_file_count = planner.count_files(
        changes.file_counts, "unavailable"
    )

    if job.inputs.truth:
        with run.time_step("Reading truth"):
            truth = read_truth(job, truth_listing, job.config) if plan.must_read_truth else None
            if truth and plan.batches_in_scope:
                truth_counts, withdrawn_ids = compare_truth(job, truth, truth_listing, plan.batches_in_scope)
                plan = plan.apply_truth_changes(truth_counts)
                run.row["truth_withdrawn"] = planner.count_truth_texts(truth_counts, "withdrawn")
                unavailable_text_count = planner.count_truth_texts(truth_counts, "unavailable")
            elif last_run and not truth:
                run.row |= cast(RunRow, {name: last_run.get(name) for name in _TRUTH_COUNTS})
            postponed_count = (
                (truth.counts["unreadable"] if truth else 0) + unavailable_file_count + unavailable_text_count
            )
            run.row["truth_fingerprint"] = planner.get_stored_fingerprint(truth_fingerprint, postponed_count)
    new_batches = (
        set() if plan.is_up_to_date else _execute_plan(job, plan, changes, truth, withdrawn_ids, supersede)
    )

    batches = plan.unchanged_batches | new_batches
    rows = [job.batch_manifest[batch] for batch in batches]
    totals = {name: sum(cast(int, row.get(name) or 0) for row in rows) for name in COUNT_NAMES}
    run.row |= cast(RunRow, totals) | {
        "files_found": totals["files_read"] + totals["files_rejected"] + totals["files_not_text"],
        "batches_written": len(new_batches),
        "batches_kept": len(plan.unchanged_batches),
    }
    example = changes.first_unavailable_source
    return batches, list(check_availability(unavailable_file_count, example, unavailable_text_count))


def _execute_plan(
    job: AuditContext,
    plan: planner.AuditPlan,
    changes: FileChanges,
    truth: StagedTruth | None,
    withdrawn_ids: DataFrame | None,
    supersede: bool,
) -> set[str]:
    """Read and score, update `job.batch_manifest` for the run's commit, and return the new batches."""
    with job.run.time_step("Reading"):
        stored_count = sum(plan.manifest[batch]["files_read"] for batch in plan.batches_to_rebuild)
        files = changes.select_files_to_read(job, plan.batches_to_rebuild)
        taken_names = plan.manifest.keys() - plan.batches_to_rebuild
        tasks = partition_files(job, files, plan.modified_file_count + stored_count, taken_names)
        outputs = read_articles(job, tasks)
    chunks = [(output.task, chunk) for output in outputs for chunk in output.chunks]
    with job.run.time_step("Pairing"):
        paths, columns = [path for _, path in chunks], (*KEY_COLUMNS, "digest", *ISSUE_COLUMNS)
        staged = job.cache_rows(scan_data_files(job.spark, job.warehouse, paths, ARTICLES.schema, columns))
        plan = plan.apply_moves(measure_overlaps(job, staged, plan.move_candidates), is_source_missing)
        supersession = None
        if supersede or any(plan.manifest[batch]["superseded"] for batch in plan.replaced_batches):
            supersession = supersede_issues(job, plan, staged, supersede)
            plan = supersession.plan
            job.batch_manifest.update(plan.manifest)
        removes_articles = is_any_article_removed(job, plan, staged)
        amendments = build_amendments(job, plan, staged, truth, withdrawn_ids, supersession)
    with job.run.time_step("Scoring"):
        outputs += score_chunks(job, chunks, amendments)
    new_batches = build_batch_rows(job, outputs)
    first_reject = next((reject for output in outputs for reject in output.first_rejects), None)
    plan.validate_article_removal(new_batches, first_reject)
    job.batch_manifest.clear()
    job.batch_manifest.update(plan.build_next_manifest(new_batches, removes_articles))
    if truth:
        write_rejects(job, truth.reject_files, side="truth", truth=str(job.inputs.truth))
    return set(new_batches)

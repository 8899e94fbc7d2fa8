"""The job of `ocraudit remove`."""

import json
from collections.abc import Iterable

from pyspark.sql import SparkSession

from ocraudit.audit.job.stored_truth import update_waiting_truth
from ocraudit.audit.job.summary import write_summaries
from ocraudit.audit.removal import Removal, Selection, remove_from_batch
from ocraudit.audit.splitting import BatchSplitter
from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.core.settings import BaseSettings
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.inputs import Inputs, list_locations
from ocraudit.runtime.compatibility import validate_session
from ocraudit.runtime.context import start_collection_job
from ocraudit.runtime.tasks import map_items
from ocraudit.warehouse.history import get_last_audit
from ocraudit.warehouse.runs import ProgressCallback, read_batch_manifest
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ARTICLES
from ocraudit.warehouse.tables.metadata import BatchRow


def remove(
    spark: SparkSession,
    paths: storage.Location | Iterable[storage.Location] = (),
    settings: BaseSettings | None = None,
    progress: ProgressCallback = lambda step: None,
    *,
    publication: str | None = None,
    dry_run: bool = False,
) -> Removal:
    """Remove from a collection the sources at or under `paths`, or the articles of `publication`.

    The sources are not read, and need not exist. With `dry_run`, nothing is written.
    """
    validate_session(spark)
    settings = settings or BaseSettings()
    selection = build_selection(paths, publication, settings)
    if dry_run:
        warehouse = open_snapshot(Warehouse.open(settings.warehouse))
        batches = read_batch_manifest(warehouse, settings.collection).values()
        return _split_batches(spark, warehouse, batches, selection, is_dry_run=True)[0]

    with start_collection_job(
        spark, "remove", settings, progress, inputs=list(selection.paths) or None
    ) as base:
        run, manifest = base.run, base.batch_manifest
        job = IngestContext(spark, run, manifest, Inputs(frozenset()))
        with run.time_step("Removing"):
            removal, splits = _split_batches(
                spark, run.warehouse, manifest.values(), selection, is_dry_run=False
            )
            manifest |= {row["batch"]: row for rows in splits for row in rows}
            no_articles = job.read_table(ARTICLES, (), ("article_id", "source", "digest"))
            update_waiting_truth(job, no_articles, [removed["batch"] for _, removed in splits], None)
            for batch, removed in splits:
                del manifest[removed["batch"]]
                if not batch["parts"]:
                    del manifest[batch["batch"]]
            for name, batch in manifest.items():
                if batch["copies"] or batch["superseded"]:
                    # The article that a copy or a superseded issue gave way to may have been removed.
                    manifest[name] = batch | {"fingerprint": None}
        with run.time_step("Summarising"):
            write_summaries(job)
        results = {"publication": publication, "articles_removed": removal.article_counts.total()}
        run.row |= {"files_removed": removal.source_count, "results": json.dumps(results)}
    return removal


def build_selection(
    paths: storage.Location | Iterable[storage.Location], publication: str | None, settings: BaseSettings
) -> Selection:
    """Validate the arguments of `remove`, with no need of Spark."""
    locations = tuple(sorted(set(map(storage.resolve_location, list_locations(paths)))))
    if bool(locations) == (publication is not None):
        raise SettingsError("give either the paths to remove or --publication")
    get_last_audit(Warehouse.open(settings.warehouse), settings.collection)
    return Selection(tuple(location.rstrip("/") for location in locations), publication)


def _split_batches(
    spark: SparkSession,
    warehouse: Warehouse,
    batches: Iterable[BatchRow],
    selection: Selection,
    is_dry_run: bool,
) -> tuple[Removal, list[tuple[BatchRow, BatchRow]]]:
    """What is removed, and for each batch that changes its new row and a temporary batch of its removed articles."""

    def may_match(batch: BatchRow) -> bool:
        is_inside = any(storage.is_under_root(path, batch["input"]) for path in selection.paths)
        return not selection.paths or is_inside or selection.find_path(batch["input"]) is not None

    results = map_items(
        spark,
        list(filter(may_match, batches)),
        lambda batch: remove_from_batch(BatchSplitter(warehouse, batch, is_dry_run), selection),
    )
    total = Removal.merge_all(removal for removal, _, _ in results)
    if unmatched := set(selection.paths) - total.matched_paths:
        raise SettingsError(
            f"the collection has no source at or under {min(unmatched)}, so nothing was removed"
        )
    if not total.source_count:
        raise SettingsError(
            f"no article has the publication '{selection.publication}'; see: ocraudit sql 'FROM worst_titles'"
        )
    return total, [(batch, removed) for removal, batch, removed in results if removal.source_count]

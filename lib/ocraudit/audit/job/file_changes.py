"""Comparing the listing with `sources`, and selecting the files that a plan reads."""

from dataclasses import dataclass

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.audit.job.context import AuditContext
from ocraudit.audit.planner import (
    FileCount,
    count_files,
    find_frozen_batches,
    find_overlapping_batches,
    validate_file_removal,
)
from ocraudit.core.storage import UNREADABLE_SIZE
from ocraudit.ingest.context import is_under_roots
from ocraudit.ingest.inputs import build_root_pattern
from ocraudit.ingest.listing import LISTING_COLUMNS, Listing
from ocraudit.ingest.partitioner import add_mets_references, get_directory_key_column
from ocraudit.runtime.context import look_up_literal
from ocraudit.warehouse.tables import SOURCES

_FILE_COLUMNS = (*LISTING_COLUMNS, "claims")


@dataclass(frozen=True)
class FileChanges:
    file_counts: list[FileCount]
    modified_files: DataFrame
    """The new and changed files, with `claims`."""
    unchanged_files: DataFrame | None = None
    """The other files of the batches that overlap the inputs, with `batch` and `in_scope`."""
    tied_batches: frozenset[str] = frozenset()
    first_unavailable_source: str | None = None

    def select_files_to_read(self, job: AuditContext, batches_to_rebuild: frozenset[str]) -> DataFrame:
        """Each file has its `config_json`. One that is outside this run's inputs keeps that of its batch."""
        current_config = F.lit(job.config.model_dump_json())
        files = self.modified_files.withColumn("config_json", current_config)
        if self.unchanged_files is None or not batches_to_rebuild:
            return files
        batches = sorted(batches_to_rebuild)
        index = F.array_position(F.lit(batches), F.col("batch")) - 1
        other_files = self.unchanged_files.withColumn("index", index).where("index >= 0")
        stored_config = look_up_literal([job.batch_manifest[batch]["settings"] for batch in batches], "index")
        config = F.when(F.col("in_scope"), current_config).otherwise(stored_config).alias("config_json")
        other_files = other_files.select(*_FILE_COLUMNS, config, "batch")
        # Another release or other limits can find other references, and a denied METS had none.
        fingerprint = job.config.compute_fingerprint(job.models)
        if outdated := [
            batch for batch in batches if job.batch_manifest[batch]["fingerprint"] != fingerprint
        ]:
            is_outdated = F.col("batch").isin(outdated) & (F.col("config_json") == current_config)
            file_count = sum(job.batch_manifest[batch]["files_read"] for batch in outdated)
            outdated_files = other_files.where(is_outdated).drop("claims")
            outdated_files = add_mets_references(job, outdated_files, job.config.reading, file_count)
            other_files = other_files.where(~is_outdated).unionByName(outdated_files)
        return files.unionByName(other_files.drop("batch"))


def compare_listing(job: AuditContext, listing: Listing) -> FileChanges:
    roots, listed = job.inputs.ocr, listing.scan_files(job)
    if not (batches := find_overlapping_batches(job.batch_manifest, roots)):
        files = add_mets_references(job, listed, job.config.reading, listing.file_count)
        return FileChanges([FileCount(None, "modified", listing.file_count)], files)

    stored = job.read_table(SOURCES, batches, (*_FILE_COLUMNS, "outcome")).where("input IS NOT NULL")
    stored = listing.mark_unavailable(job, stored, "source").withColumn("in_scope", is_under_roots(roots))
    files = job.cache_rows(_classify_files(listed, stored, job.run.settings.prune))
    root = F.regexp_extract("source", build_root_pattern(roots), 0).alias("root")
    groups = files.groupBy("batch", "change", root, "in_scope", "was_read")
    counts = [FileCount(**row.asDict()) for row in groups.agg(F.count("*").alias("file_count")).collect()]
    # `plan_audit` checks this too, but only after every modified file has been opened.
    validate_file_removal(counts, job.run.settings.prune)

    is_frozen = F.col("batch").isin(list(frozen_batches := find_frozen_batches(counts))).eqNullSafe(True)
    modified_count = count_files(counts, "modified")
    modified = files.where("change = 'modified'").where(~is_frozen).select(*LISTING_COLUMNS, "batch")
    modified = add_mets_references(job, modified, job.config.reading, modified_count)
    example = None
    if frozen_batches:
        # A new file that belongs with a frozen batch's files must wait to be read with them.
        waiting = _select_related_files(modified.where("batch IS NULL"), files.where(is_frozen))
        modified = modified.join(waiting, "source", "left_anti")
        [(example,)] = files.where("change = 'unavailable'").agg(F.min("source")).collect()
    modified = modified.drop("batch")
    unchanged = files.where("change = 'unchanged'").drop("change", "was_read")
    tied = _select_related_files(unchanged, modified)
    tied_rows = tied.select("batch").distinct().collect() if modified_count else []
    return FileChanges(counts, modified, unchanged, frozenset(row.batch for row in tied_rows), example)


def _classify_files(listed: DataFrame, stored: DataFrame, prune: bool) -> DataFrame:
    """Add the columns of `FileCount`. A stored file keeps its name, and so its articles keep their ids."""
    is_same = (listed["size"] == stored["size"]) & (listed["modified"] == stored["modified"])
    is_unlisted = listed["size"].isNull()
    # Links into a disk that is not mounted are still listed.
    is_broken = (listed["size"] == UNREADABLE_SIZE) & (stored["size"] != UNREADABLE_SIZE)
    was_read = F.col("outcome").isin("read", "unpacked")
    is_unavailable = (
        F.lit(not prune)
        & stored["in_scope"]
        & was_read
        & ((is_unlisted & stored["is_unavailable"]) | is_broken)
    )
    change = F.when(is_unavailable, "unavailable").when(is_unlisted & stored["in_scope"], "removed")
    change = change.when(is_unlisted | is_same, "unchanged")
    flags = {"in_scope": F.col("in_scope"), "was_read": was_read}
    return listed.join(stored, "source", "full").select(
        *("source", "claims", "batch", change.otherwise("modified").alias("change")),
        *(F.coalesce(stored[name], listed[name]).alias(name) for name in ("input", "name", "is_input")),
        *(F.coalesce(listed[name], stored[name]).alias(name) for name in ("size", "modified", "key")),
        *(flag.eqNullSafe(True).alias(name) for name, flag in flags.items()),
    )


def _select_related_files(files: DataFrame, other_files: DataFrame) -> DataFrame:
    """The rows of `files`, possibly repeated, that must be read together with one of `other_files`."""
    rows, other_rows = _explode_keys(files), _explode_keys(other_files).select("shared_key", "is_directory")
    other_rows = other_rows.toDF("other_key", "other_is_directory")
    # Two PDFs are not related merely because they are in one directory.
    is_related = (F.col("shared_key") == F.col("other_key")) & ~(
        F.col("is_directory") & F.col("other_is_directory")
    )
    return rows.join(other_rows.distinct(), is_related, "left_semi")


def _explode_keys(files: DataFrame) -> DataFrame:
    """One row for each key that a file has or refers to. `is_directory` marks a PDF's or text's directory."""
    directory_key = get_directory_key_column()
    keys = F.concat(F.coalesce("claims", F.array()), F.array_compact(F.array("key", directory_key)))
    rows = files.withColumn("shared_key", F.explode(keys))
    return rows.withColumn("is_directory", F.col("shared_key").eqNullSafe(directory_key))
